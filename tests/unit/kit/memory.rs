//! A browser's storage, which its tabs share, and which has a quota.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::keep::{Keeper, Store};

#[derive(Clone, Default)]
pub(crate) struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    quota: Option<usize>,
}

impl Memory {
    pub(crate) fn holding<Text: Into<String>>(
        texts: impl IntoIterator<Item = (Text, Text)>,
    ) -> Self {
        let texts = texts.into_iter().map(|(key, text)| (key.into(), text.into())).collect();
        Self(Rc::new(RefCell::new(Contents { texts, quota: None })))
    }

    /// The keeper of a page that has just loaded.
    pub(crate) fn keeper(&self) -> Keeper {
        Keeper::open(Box::new(self.clone()))
    }

    pub(crate) fn texts(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    pub(crate) fn used(&self) -> usize {
        self.0.borrow().texts.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Leaves room for so many more bytes, or for any number.
    pub(crate) fn leave_room(&self, bytes: Option<usize>) {
        let quota = bytes.map(|bytes| self.used() + bytes);
        self.0.borrow_mut().quota = quota;
    }
}

impl Store for Memory {
    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        let replaced = self.read(key).map_or(0, |old| key.len() + old.len());
        let quota = self.0.borrow().quota;
        let fits =
            quota.is_none_or(|quota| self.used() - replaced + key.len() + text.len() <= quota);
        if fits {
            self.0.borrow_mut().texts.insert(key.into(), text.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().texts.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().texts.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}
