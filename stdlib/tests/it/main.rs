mod rules_text;
mod support;
mod vocabulary;
