//! Ridge regression. It uses only the four operations and square roots, which give the same bits
//! on every platform.

/// Collects samples, and finds the weights that best give each sample's target from its features.
#[derive(Debug, Clone)]
pub struct Regression {
    size: usize,
    /// The sums of each feature times each earlier or equal one: the lower half of a square.
    products: Vec<f64>,
    /// The sums of each feature times the target.
    targets: Vec<f64>,
    present: Vec<(usize, f64)>,
}

impl Regression {
    pub fn new(size: usize) -> Self {
        Self { size, products: vec![0.0; size * size], targets: vec![0.0; size], present: vec![] }
    }

    pub fn add(&mut self, features: &[f64], target: f64) {
        self.present.clear();
        self.present.extend(features.iter().copied().enumerate().filter(|&(_, x)| x != 0.0));
        for (count, &(row, value)) in self.present.iter().enumerate() {
            self.targets[row] += value * target;
            let products = &mut self.products[row * self.size..];
            for &(column, other) in &self.present[..=count] {
                products[column] += value * other;
            }
        }
    }

    /// The first feature must be 1 in every sample. `caution` pulls the other weights towards 0,
    /// as if that many samples had shown them not to matter.
    pub fn weights(self, caution: f64) -> Vec<f64> {
        let Self { size, products: mut lower, targets: mut weights, .. } = self;
        let at = |row: usize, column: usize| row * size + column;
        let samples = lower[0].max(1.0);
        for row in 0..size {
            let mean = lower[at(row, 0)] / samples;
            let variance = (lower[at(row, row)] / samples - mean * mean).max(0.0);
            // The floor keeps a feature that was seldom seen from getting a wild weight.
            lower[at(row, row)] += if row == 0 { 1e-6 } else { caution * variance.max(0.25) };
        }
        // Cholesky's factors, then a substitution through each.
        for row in 0..size {
            for column in 0..=row {
                let known = (0..column).map(|k| lower[at(row, k)] * lower[at(column, k)]);
                let rest = lower[at(row, column)] - known.sum::<f64>();
                lower[at(row, column)] = match column == row {
                    true => rest.max(1e-6).sqrt(),
                    false => rest / lower[at(column, column)],
                };
            }
            let known: f64 = (0..row).map(|k| lower[at(row, k)] * weights[k]).sum();
            weights[row] = (weights[row] - known) / lower[at(row, row)];
        }
        for row in (0..size).rev() {
            let known: f64 = (row + 1..size).map(|k| lower[at(k, row)] * weights[k]).sum();
            weights[row] = (weights[row] - known) / lower[at(row, row)];
        }
        weights
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_weights_despite_a_repeated_and_an_absent_feature() {
        let mut regression = Regression::new(5);
        for (a, b) in (0..900).map(|n| (f64::from(n % 30), f64::from(n / 30))) {
            regression.add(&[1.0, a, b, b, 0.0], 5.0 + 2.0 * a - 3.0 * b);
        }
        let weights = regression.weights(0.01);
        for (found, right) in weights.iter().zip([5.0, 2.0, -1.5, -1.5, 0.0]) {
            assert!((found - right).abs() < 0.001, "{weights:?}");
        }
    }
}
