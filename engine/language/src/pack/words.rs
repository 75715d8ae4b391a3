//! A sorted list of lines that scripts can search without copying it.

/// The entries of a `format: words` data file: lower case, sorted, without repeats.
#[derive(Debug, Default)]
pub struct WordList {
    text: String,
    ends: Vec<u32>,
}

impl WordList {
    /// Reads one entry a line, skipping blank lines and `#` comments.
    pub fn parse(source: &str) -> Self {
        let lower = source.to_lowercase();
        let mut words: Vec<&str> = lower
            .split(['\n', '\r'])
            .map(|line| line.split('#').next().unwrap_or_default().trim())
            .filter(|word| !word.is_empty())
            .collect();
        words.sort();
        words.dedup();
        let mut list = Self::default();
        for word in words {
            list.text.push_str(word);
            list.ends.push(list.text.len() as u32);
        }
        list
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)? as usize;
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous] as usize);
        Some(&self.text[start..end])
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    /// The index of the first entry that is not less than `word`.
    pub fn lower_bound(&self, word: &str) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if self.get(middle).is_some_and(|entry| entry < word) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    pub fn contains(&self, word: &str) -> bool {
        self.get(self.lower_bound(word)) == Some(word)
    }
}
