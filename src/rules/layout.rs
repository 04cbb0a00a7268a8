//! Where things stand before the first step. A maze or a level fills it in.

use super::{Ground, MAX_SNAKES, Maze, Rules};
use crate::geometry::{Cell, Direction};

/// Where a snake begins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub head: Cell,
    pub facing: Direction,
    /// How many of its cells lie on the board. The rest unroll.
    pub laid: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// The cells that are not open floor.
    pub ground: Vec<(Cell, Ground)>,
    pub starts: Vec<Start>,
    /// For each of two snakes, the steps from its head to its tail, if a level gives them.
    pub shapes: [Vec<Direction>; 2],
    pub crates: Vec<Cell>,
    pub apples: Vec<Cell>,
}

impl Layout {
    pub(crate) fn shape(&self, player: usize) -> &[Direction] {
        self.shapes.get(player).map_or(&[], Vec::as_slice)
    }
}

impl Rules {
    pub(crate) fn layout(&self) -> Layout {
        let mut layout = match &self.level {
            Some(level) => level.map.layout(self.wraps),
            None => self.maze_layout(),
        };
        if self.traits().mirrors {
            self.mirror(&mut layout);
        }
        layout
    }

    /// Turns the second start round. A level has placed it, and otherwise it lies across the centre.
    fn mirror(&self, layout: &mut Layout) {
        let [own, image] = &mut layout.starts[..] else { return };
        image.facing = own.facing.opposite();
        if self.level.is_none() {
            image.head = own.head.mirrored(self.size);
            // On a cell in the very centre the heads would meet, so no apple may fall there.
            if self.size % 2 == 1 && !self.is_maze_wall(self.size / 2, self.size / 2) {
                layout.ground.push((Cell { x: self.size / 2, y: self.size / 2 }, Ground::Block));
            }
        }
    }

    fn maze_layout(&self) -> Layout {
        let walls = Cell::all(self.size).filter(|cell| self.is_maze_wall(cell.x, cell.y));
        let first = self.first_head();
        let unrolls = self.preset.unrolls() && self.length == self.preset.rules().length;
        let laid = if unrolls { 1 } else { self.length.min(first.x + 1) };
        let starts = self.images(first).map(|(head, facing)| Start { head, facing, laid });
        Layout {
            ground: walls.map(|cell| (cell, Ground::Wall)).collect(),
            starts: starts[..self.snake_count()].to_vec(),
            ..Layout::default()
        }
    }

    /// The first start and its images, from each of which the board looks the same. Four stand in
    /// the quarters of the board in reading order, and chase each other round it if the maze allows.
    fn images(&self, Cell { x, y }: Cell) -> [(Cell, Direction); MAX_SNAKES] {
        use Direction::{Down, Left, Right, Up};
        let (far_x, far_y) = (self.size - 1 - x, self.size - 1 - y);
        let (second, third) = match self.maze {
            _ if self.players <= 2 => ((x, far_y, Right), (far_x, y, Left)),
            Maze::Lanes => ((far_x, y, Left), (x, far_y, Right)),
            _ => ((far_y, x, Down), (y, far_x, Up)),
        };
        [(x, y, Right), second, third, (far_x, far_y, Left)].map(|(x, y, way)| (Cell { x, y }, way))
    }

    /// The preset's fixed first apple, where it applies. It would favour one of several players.
    pub(crate) fn first_apple(&self) -> Option<Cell> {
        let (x, y) = self.preset.first_apple().filter(|_| self.is_alone_on_own_board())?;
        Some(Cell { x, y })
    }

    fn is_alone_on_own_board(&self) -> bool {
        self.snake_count() == 1 && self.level.is_none() && self.size == self.preset.rules().size
    }

    fn first_head(&self) -> Cell {
        let size = self.size;
        let (wanted_column, wanted_row) = match self.snake_count() {
            1 if self.is_alone_on_own_board() && self.maze == Maze::None => self.preset.head(),
            1 => (size / 2, size / 2),
            2 => (size / 3, size / 4),
            // Here they face each other, so they begin far apart.
            _ if self.maze == Maze::Lanes => (size / 10, size / 4),
            // Straight on, each crosses the start of the next, whose tail must be gone by then.
            _ => (size / 3, (size / 4).min(size.saturating_sub(self.length + 1) / 2)),
        };
        // A maze leaves the top rows and the left columns clear, so both searches succeed.
        let is_clear = |&y: &u8| (0..size).all(|x| !self.is_maze_wall(x, y));
        let y = (0..=wanted_row).rev().find(is_clear).unwrap_or(0);
        // The first key takes a step at once, so no wall may be beside the head either.
        let has_room =
            |&x: &u8| !self.is_maze_wall(x, y.max(1) - 1) && !self.is_maze_wall(x, y + 1);
        let x = (0..=wanted_column).rev().find(has_room).unwrap_or(0);
        Cell { x, y }
    }
}
