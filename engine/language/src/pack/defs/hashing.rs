//! Keeps the hashing library out of the types that hosts name.

#[derive(Debug, Clone, Copy, Default)]
pub struct Hashing;

impl std::hash::BuildHasher for Hashing {
    type Hasher = rustc_hash::FxHasher;

    #[inline]
    fn build_hasher(&self) -> Self::Hasher {
        Self::Hasher::default()
    }
}
