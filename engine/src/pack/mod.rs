mod words; pub use words::WordList;
