//! The schema, as the steps that make it.

use super::statement::{Db, sql};
use crate::key::new_key;
use crate::refusal::{Refusal, Result};
use sqlx::Executor;

/// A step that has been released is never changed. To change the schema, add one.
pub const STEPS: &[&str] = &[include_str!("schema/1.sql")];
pub const VERSION: i64 = STEPS.len() as i64;

pub fn check_not_newer(version: i64) -> Result<()> {
    if version <= VERSION {
        return Ok(());
    }
    Err(Refusal::NotSetUp(
        "This data is from a newer version of the hall of fame, and has been left as it is. \
         Use that version of the program, or a later one."
            .into(),
    ))
}

/// Takes the steps that a database of this version lacks. An empty one is of version 0.
pub async fn migrate(db: &mut Db, steps: &[&'static str], version: i64) -> Result<()> {
    for &step in steps.iter().skip(version as usize) {
        db.execute(step).await?;
    }
    sql!("UPDATE hall SET version = $1", steps.len() as i64).run(db).await?;
    sql!("UPDATE hall SET secret = $1 WHERE secret = ''", new_key()?).run(db).await?;
    Ok(())
}
