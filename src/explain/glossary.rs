//! The terms of art: those of `docs/glossary.md`, and the name of each technique.

use std::ops::Range;
use std::sync::LazyLock;

use super::Topic;
use super::lesson::{paragraphs_on, rest_of_item};
use crate::logic::Technique;

const PAGE: &str = include_str!("../../docs/glossary.md");

#[derive(PartialEq, Eq)]
pub struct Term {
    pub name: &'static str,
    pub meaning: String,
    /// How it can appear in a sentence, apart from a plural `s` and capitals.
    forms: Vec<&'static str>,
}

/// In alphabetical order.
pub static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let general = PAGE.split("\n- **").skip(1).filter_map(|item| {
        let (name, rest) = item.split_once("**")?;
        let (forms, rest) = rest.split_once('.')?;
        let forms = forms.strip_prefix(" (").map_or(name, |forms| forms.trim_end_matches(')'));
        let meaning = rest_of_item(rest).into_iter().next()?;
        Some(Term { name, meaning, forms: forms.split(", ").collect() })
    });
    let techniques = Technique::ALL.iter().filter_map(|&technique| {
        let meaning = paragraphs_on(Topic::Technique(technique))?.into_iter().next()?;
        Some(Term { name: technique.title(), meaning, forms: vec![technique.title()] })
    });
    let mut terms: Vec<Term> = general.chain(techniques).collect();
    terms.sort_by_key(|term| term.name.to_lowercase());
    terms
});

/// Each form under its first letter, the longest first, since every frame looks up every word.
static FORMS: LazyLock<[Vec<(&str, &Term)>; 26]> = LazyLock::new(|| {
    let all = TERMS.iter().flat_map(|term| term.forms.iter().map(move |&form| (form, term)));
    let mut all: Vec<_> = all.collect();
    all.sort_by_key(|(form, _)| std::cmp::Reverse(form.len()));
    let under = |letter| all.iter().filter(move |(form, _)| initial(form) == Some(letter));
    std::array::from_fn(|letter| under(letter).copied().collect())
});

/// Where each term first appears in `text`.
pub fn terms_in(text: &str) -> Vec<(Range<usize>, &'static Term)> {
    let (mut found, mut start) = (Vec::<(Range<usize>, &Term)>::new(), 0);
    while start < text.len() {
        let rest = &text[start..];
        let matched = leading_term(rest);
        if let Some((length, term)) = matched
            && found.iter().all(|(_, other)| other.name != term.name)
        {
            found.push((start..start + length, term));
        }
        let skip = matched.map_or(0, |(length, _)| length);
        start += rest[skip..].find(' ').map_or(rest.len(), |space| skip + space + 1);
    }
    found
}

fn leading_term(text: &str) -> Option<(usize, &'static Term)> {
    FORMS[initial(text)?].iter().find_map(|&(form, term)| {
        let (start, rest) = text.split_at_checked(form.len())?;
        let rest = rest.strip_prefix('s').unwrap_or(rest);
        let is_whole = !rest.starts_with(|next: char| next.is_alphanumeric() || next == '-');
        (start.eq_ignore_ascii_case(form) && is_whole).then_some((text.len() - rest.len(), term))
    })
}

fn initial(text: &str) -> Option<usize> {
    let first = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    Some((first.to_ascii_lowercase() - b'a').into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_of_the_page_and_every_technique_is_a_term() {
        assert_eq!(TERMS.len(), PAGE.matches("\n- ").count() + Technique::ALL.len());
        assert!(TERMS.iter().all(|term| term.meaning.ends_with('.')));
    }

    #[test]
    fn a_term_is_found_once_by_its_longest_form_and_only_as_a_whole_word() {
        let text = "Hidden singles, a finned X-Wing’s fins – final candidates, and a candidate";
        let found = terms_in(text).into_iter().map(|(range, term)| (&text[range], term.name));
        let expected = [
            ("Hidden singles", "Hidden single"),
            ("finned X-Wing", "Finned X-Wing"),
            ("fins", "Fin"),
            ("candidates", "Candidate"),
        ];
        assert_eq!(Vec::from_iter(found), expected);
    }
}
