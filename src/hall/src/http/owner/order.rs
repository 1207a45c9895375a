//! The only way to read the body of an owner's request, so that none can forget to check the key.

use crate::hall::Hall;
use crate::http::asked::{OnlyKey, body_of, from_json};
use crate::refusal::{Refusal, Result};
use axum::extract::{FromRequest, Request};
use serde::de::DeserializeOwned;
use std::sync::Arc;

pub struct Order<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<Hall>> for Order<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, hall: &Arc<Hall>) -> Result<Self> {
        let body = body_of(request, hall).await?;
        hall.check_owner(&from_json::<OnlyKey>(&body)?.key).await?;
        from_json(&body).map(Self)
    }
}
