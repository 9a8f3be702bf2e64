//! Extracts code blocks from Markdown documents, so that the tests run the code that the docs show.

use std::fs;

use anyhow::{Context, Result, bail, ensure};

const FENCE: &str = "```";

/// A fenced code block.
struct CodeBlock<'a> {
    language: &'a str,
    /// The lines between the fences, each with its line terminator.
    code: String,
}

/// Returns the code block of the document at `document_path` that starts with `prefix`.
///
/// Fails if the document is unreadable, or unless exactly one block matches.
pub fn extract_example(document_path: &str, prefix: &str) -> Result<String> {
    let markdown = read_text(document_path)?;
    let mut blocks = parse_code_blocks(&markdown);
    blocks.retain(|block| block.code.starts_with(prefix));
    let [block] = blocks.as_slice() else {
        bail!("expected 1 code block in {document_path} that starts with {prefix:?}, found {}", blocks.len());
    };
    Ok(block.code.clone())
}

/// Checks that the file at `source_path` contains the first `language` block of the document at `document_path`.
///
/// Also fails if a file is unreadable, or if that block is missing or blank.
pub fn check_first_example(document_path: &str, language: &str, source_path: &str) -> Result<()> {
    let markdown = read_text(document_path)?;
    let blocks = parse_code_blocks(&markdown);
    let first_block = blocks.iter().find(|block| block.language == language);
    let first_block = first_block.with_context(|| format!("{document_path} has no {language} code block"))?;
    let example = first_block.code.trim_end();
    ensure!(!example.is_empty(), "the first {language} code block in {document_path} is blank");
    let source = read_text(source_path)?;
    ensure!(source.contains(example), "{source_path} lacks the first {language} code block in {document_path}");
    Ok(())
}

fn read_text(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}

/// Returns the blocks whose fences start a line, in document order.
fn parse_code_blocks(markdown: &str) -> Vec<CodeBlock<'_>> {
    let mut blocks = Vec::new();
    let mut lines = markdown.split_inclusive('\n');
    while let Some(language) = lines.find_map(|line| line.strip_prefix(FENCE)) {
        let code = lines.by_ref().take_while(|line| !line.starts_with(FENCE)).collect();
        blocks.push(CodeBlock { language: language.trim(), code });
    }
    blocks
}

#[cfg(test)]
mod tests {
    use tempfile::NamedTempFile;

    use super::*;

    const MARKDOWN: &str =
        "Text\n```sh\nrun one\n```\n\n```swift\nlet a = 1\n\nlet b = 2\n```\n```swift\nrun two\n```\n";

    fn create_file(content: &str) -> NamedTempFile {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, content).unwrap();
        file
    }

    fn get_path(file: &NamedTempFile) -> &str {
        file.path().to_str().unwrap()
    }

    #[test]
    fn extract_example_with_unique_prefix_returns_block_without_fences() {
        let document = create_file(MARKDOWN);
        assert_eq!(extract_example(get_path(&document), "let a").unwrap(), "let a = 1\n\nlet b = 2\n");
    }

    #[test]
    fn extract_example_with_missing_or_ambiguous_prefix_reports_match_count() {
        let document = create_file(MARKDOWN);
        for (prefix, expected_suffix) in [("Text", "found 0"), ("run", "found 2")] {
            let message = extract_example(get_path(&document), prefix).unwrap_err().to_string();
            assert!(message.ends_with(expected_suffix), "{message}");
        }
    }

    #[test]
    fn check_first_example_passes_only_if_source_contains_first_block() {
        let document = create_file(MARKDOWN);
        let matching_source = create_file("import X\nlet a = 1\n\nlet b = 2\n");
        let stale_source = create_file("let a = 1\nrun two\n");
        assert!(check_first_example(get_path(&document), "swift", get_path(&matching_source)).is_ok());
        assert!(check_first_example(get_path(&document), "swift", get_path(&stale_source)).is_err());
        assert!(check_first_example(get_path(&document), "kotlin", get_path(&matching_source)).is_err());
    }
}
