//! A statement with its values, which are always bound and never part of its text.

use crate::refusal::Result;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AnyConnection, Arguments, Encode, FromRow, SqlSafeStr, SqlStr, Type};

pub type Db = AnyConnection;

/// A statement, and then the values of its `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)*) => {
        $crate::store::Statement::new($text)$(.bind($value))*
    };
}
pub(crate) use sql;

/// The places for so many rows of values, such as `($1, $2), ($3, $4)`.
pub fn places(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        let places: Vec<_> =
            (1..=columns).map(|column| format!("${}", row * columns + column)).collect();
        format!("({})", places.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}

pub trait Columns: for<'r> FromRow<'r, AnyRow> + Send + Unpin {}
impl<T: for<'r> FromRow<'r, AnyRow> + Send + Unpin> Columns for T {}

pub struct Statement {
    text: SqlStr,
    values: sqlx::Result<AnyArguments>,
}

impl Statement {
    pub fn new(text: impl SqlSafeStr) -> Self {
        Self { text: text.into_sql_str(), values: Ok(AnyArguments::default()) }
    }

    pub fn bind<'a>(mut self, value: impl Encode<'a, Any> + Type<Any>) -> Self {
        if let Ok(Err(error)) = self.values.as_mut().map(|values| values.add(value)) {
            self.values = Err(sqlx::Error::Encode(error));
        }
        self
    }

    /// Gives the number of rows that it changed.
    pub async fn run(self, db: &mut Db) -> Result<u64> {
        Ok(sqlx::query_with(self.text, self.values?).execute(db).await?.rows_affected())
    }

    pub async fn one<T: Columns>(self, db: &mut Db) -> Result<T> {
        Ok(sqlx::query_as_with(self.text, self.values?).fetch_one(db).await?)
    }

    pub async fn first<T: Columns>(self, db: &mut Db) -> Result<Option<T>> {
        Ok(sqlx::query_as_with(self.text, self.values?).fetch_optional(db).await?)
    }

    pub async fn all<T: Columns>(self, db: &mut Db) -> Result<Vec<T>> {
        Ok(sqlx::query_as_with(self.text, self.values?).fetch_all(db).await?)
    }

    /// For a statement that gives one number.
    pub async fn number(self, db: &mut Db) -> Result<i64> {
        Ok(self.one::<(i64,)>(db).await?.0)
    }

    pub async fn finds_any(self, db: &mut Db) -> Result<bool> {
        Ok(self.first::<()>(db).await?.is_some())
    }
}
