mod rules_text;
mod support;
