//! Patterns for JSON, which fix the fields and their types but may leave the values open.

use serde_json::Value;

/// Ends a pattern for a list of any length.
const AND_SO_ON: &str = "...";

/// The pattern for a list of any length whose items all match `item`.
pub fn list_of(item: impl Into<Value>) -> Value {
    Value::Array(vec![item.into(), Value::from(AND_SO_ON)])
}

/// Whether `value` is equal to `pattern`, except that in a pattern:
///
/// - a name in angle brackets, such as `"<cell>"`, stands for any value of that type;
/// - `list_of` stands for a list of any length;
/// - a field whose name ends in `?` may be absent.
fn is_match(value: &Value, pattern: &Value) -> bool {
    match (value, pattern) {
        (_, Value::String(name)) if name.starts_with('<') => has_type(value, name),
        (Value::Array(items), Value::Array(patterns)) => match patterns.as_slice() {
            [each, last] if last.as_str() == Some(AND_SO_ON) => {
                items.iter().all(|item| is_match(item, each))
            }
            _ => {
                items.len() == patterns.len()
                    && items.iter().zip(patterns).all(|(item, each)| is_match(item, each))
            }
        },
        (Value::Object(fields), Value::Object(patterns)) => {
            let are_expected = fields.keys().all(|name| {
                patterns.contains_key(name.as_str())
                    || patterns.contains_key(format!("{name}?").as_str())
            });
            let are_right =
                patterns.iter().all(|(name, each)| match fields.get(name.trim_end_matches('?')) {
                    Some(field) => is_match(field, each),
                    None => name.ends_with('?'),
                });
            are_expected && are_right
        }
        _ => value == pattern,
    }
}

fn has_type(value: &Value, name: &str) -> bool {
    let text = value.as_str().unwrap_or_default();
    // The text with `#` in place of each digit from 1 to 9.
    let form = text.replace(['1', '2', '3', '4', '5', '6', '7', '8', '9'], "#");
    match name {
        "<boolean>" => value.is_boolean(),
        "<integer>" => value.is_u64(),
        "<number>" => value.is_number(),
        "<text>" => !text.is_empty(),
        "<grid>" => form.replace('.', "#") == "#".repeat(81),
        "<cell>" => form == "r#c#",
        "<placement>" => form == "r#c#=#",
        "<removal>" => form == "r#c#-#",
        "<claim>" => matches!(form.as_str(), "r#c#=#" | "r#c#-#"),
        "<fact>" => matches!(form.as_str(), "r#c#" | "#r#" | "#c#" | "#b#"),
        _ => panic!("there is no type {name}"),
    }
}

#[track_caller]
pub fn assert_matches(value: &Value, pattern: &Value, context: &str) {
    assert!(is_match(value, pattern), "{context} gave\n{value}\ninstead of\n{pattern}");
}
