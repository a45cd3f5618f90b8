use std::fs;
use std::path::Path;
use std::process::Command;

/// Runs `bench-solver` on a list. Gives its report, or its complaint if it fails.
fn bench(name: &str, contents: Option<&str>) -> Result<String, String> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if let Some(contents) = contents {
        fs::write(&path, contents).unwrap();
    }
    let output = Command::new(env!("CARGO_BIN_EXE_bench-solver")).arg(path).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn the_benchmark_reads_any_case_and_line_ending() {
    let list = "\u{feff}bat\r\nCAT\r\nEat\r\nfat\r\nhat\r\nmat\r\noat\r\npat\r\n\r\ncat\r\n";
    let report = bench("rhymes.txt", Some(list)).unwrap();
    assert!(report.starts_with("words=8\n"), "{report}");
    assert!(report.contains("\nmisses=6 wins=75.00% baseline=75.00%"), "{report}");
    assert!(report.contains("\nmisses=7 wins=87.50%"), "{report}");
    assert!(report.contains("\nmisses=10 wins=100.00%"), "{report}");
}

#[test]
fn the_benchmark_of_the_packs_names_a_file_that_it_lacks() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bench-solver"));
    let output = command.args(["--packs", env!("CARGO_TARGET_TMPDIR")]).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("en.txt"));
}

#[test]
fn the_benchmark_explains_a_missing_or_empty_list() {
    assert!(bench("missing.txt", None).unwrap_err().contains("cannot read"));
    assert!(bench("empty.txt", Some("\n123\n")).unwrap_err().contains("has no words"));
}
