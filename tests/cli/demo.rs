//! `isozoo demo`.

use crate::support::*;

#[test]
fn demo_writes_a_png_and_a_valid_save_in_which_every_shop_has_revenue() {
    let directory = WorkingDirectory::create();
    assert_success(&directory.run_isozoo(&["demo", "--out", "a/b"]));
    assert_success(&directory.run_isozoo(&["check", "a/b/zoo.sqlite"]));
    let output = directory.run_with_input(&["script", "--save", "a/b/zoo.sqlite"], r#"{"ask": "shops"}"#);
    let replies = parse_json_lines(&output);
    for shop in replies[0]["ok"]["shops"].as_array().unwrap() {
        assert!(shop["stats"]["revenue_total"].as_i64() > Some(0), "{shop}");
    }
    assert!(directory.read_file("a/b/zoo.png").starts_with(b"\x89PNG"));
}
