//! Writes the `Language` enum from `src/game/alphabets.tsv`, and an array for each other column.

use std::error::Error;
use std::fmt::Write;
use std::fs;

const TABLE: &str = "src/game/alphabets.tsv";

pub struct Alphabets {
    columns: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Alphabets {
    pub fn read() -> Result<Self, Box<dyn Error>> {
        println!("cargo::rerun-if-changed={TABLE}");
        let text = fs::read_to_string(TABLE)?;
        let mut lines = text.lines().map(|line| line.split('\t').map(String::from).collect());
        let columns: Vec<String> = lines.next().unwrap_or_default();
        let rows: Vec<Vec<String>> = lines.collect();
        match rows.iter().zip(2..).find(|(row, _)| row.len() != columns.len()) {
            Some((_, line)) => Err(format!("{TABLE}:{line}: needs {} cells", columns.len()).into()),
            None => Ok(Self { columns, rows }),
        }
    }

    /// One cell of the language with this code.
    pub fn get(&self, code: &str, column: &str) -> Option<&str> {
        let row = self.rows.iter().find(|row| row[1] == code)?;
        Some(&row[self.columns.iter().position(|it| it == column)?])
    }

    /// Arrays, and not rows, so that an opening holds only the columns that it uses.
    pub fn code(&self) -> Result<String, Box<dyn Error>> {
        let column = |index: usize| self.rows.iter().map(|row| &*row[index]).collect::<Vec<_>>();
        let mut code = format!("languages!({});\n", column(0).join(", "));
        for (index, name) in self.columns.iter().enumerate().skip(1) {
            let (name, count) = (name.to_uppercase(), self.rows.len());
            writeln!(code, "static {name}: [&str; {count}] = {:?};", column(index))?;
        }
        Ok(code)
    }
}
