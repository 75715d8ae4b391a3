//! Seeds for games that were given none.

use crate::{Error, ErrorKind, Result};

/// A seed that no player can guess, from the operating system. It is below 2⁵³, so it survives
/// hosts that read every JSON number as a float.
///
/// ```
/// assert_ne!(onplay::random_seed()?, onplay::random_seed()?);
/// # Ok::<(), onplay::Error>(())
/// ```
pub fn random_seed() -> Result<u64> {
    getrandom::u64().map(|bits| bits >> 11).map_err(|error| {
        Error::new(ErrorKind::Io, format!("the operating system gives no random seed: {error}"))
    })
}
