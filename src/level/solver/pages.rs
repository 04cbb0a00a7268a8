//! A list that grows by pages. Moving one list of millions to make room would hold up a frame.

const PAGE: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Pages<T> {
    pages: Vec<Vec<T>>,
    len: u32,
}

impl<T: Copy> Pages<T> {
    pub(super) fn len(&self) -> u32 {
        self.len
    }

    #[inline(always)]
    pub(super) fn get(&self, index: u32) -> T {
        self.pages[index as usize / PAGE][index as usize % PAGE]
    }

    #[inline(always)]
    pub(super) fn push(&mut self, value: T) {
        let page = self.len as usize / PAGE;
        if page == self.pages.len() {
            self.pages.push(Vec::new());
        }
        self.pages[page].push(value);
        self.len += 1;
    }
}
