//! Chained setters for option structs, which are `#[non_exhaustive]` so that they can grow.

/// Gives `$owner` one method a field, of the field's name. `some` wraps the value in an `Option`,
/// and `tiles` takes anything that lists tiles.
macro_rules! setters {
    ($owner:ty { $($field:ident: $type:ty),* $(,)? } $(some { $($option:ident: $inner:ty),* $(,)? })? $(tiles { $($list:ident),* })?) => {
        impl $owner {
            $(
                #[doc = concat!("The same, with [`", stringify!($field), "`](field@Self::", stringify!($field), ") set.")]
                #[must_use]
                pub fn $field(mut self, $field: $type) -> Self {
                    self.$field = $field;
                    self
                }
            )*
            $($(
                #[doc = concat!("The same, with [`", stringify!($option), "`](field@Self::", stringify!($option), ") set.")]
                #[must_use]
                pub fn $option(mut self, $option: $inner) -> Self {
                    self.$option = Some($option);
                    self
                }
            )*)?
            $($(
                #[doc = concat!("The same, with [`", stringify!($list), "`](field@Self::", stringify!($list), ") set.")]
                #[must_use]
                pub fn $list(mut self, $list: impl IntoIterator<Item = impl Into<crate::Tile>>) -> Self {
                    self.$list = $list.into_iter().map(Into::into).collect();
                    self
                }
            )*)?
        }
    };
}
pub(crate) use setters;
