//! Boards drawn as text, with the board before some moves on the left and after them on the right.
//!
//! | Mark | Meaning |
//! |---|---|
//! | `A` to `D` | The players' heads |
//! | `>` `<` `^` `v` | Body, pointing to the head |
//! | `o`, `$`, `f`, `s` | An apple; big, fast and slow food |
//! | `0` to `9` | The two ends of a portal |
//! | `#` | Wall |
//!
//! A board is as high as it is wide, and empty rows at the bottom may be left out. Eaten apples
//! are not replaced unless the rules name `apples`.

use super::{directions, rules};
use crate::rules::{Mode, Rules};
use crate::world::{
    Apple, Board, Cell, Direction, Food, Grid, Ground, Item, Segment, Snake, World, bonus_steps,
};

const HEADS: [char; 4] = ['A', 'B', 'C', 'D'];
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
const FOOD: [char; 4] = ['o', '$', 'f', 's'];

type Marks = Vec<Vec<char>>;

pub(crate) struct Sketch {
    /// The left side, for a test to add what a picture cannot show.
    pub board: Board,
    after: Marks,
}

/// Checks a picture, and returns the board after the moves.
#[track_caller]
pub(crate) fn play(rules: &str, moves: &str, picture: &str) -> Board {
    Sketch::new(rules, picture).play(moves)
}

impl Sketch {
    pub(crate) fn new(text: &str, picture: &str) -> Self {
        let before = side(picture, 0);
        let players = HEADS.iter().filter(|head| before.concat().contains(head)).count();
        let mut rules =
            Rules { size: before[0].len() as u8, players: players as u8, ..rules(text) };
        if !text.contains("apples") {
            rules.apples = 0;
        }
        let mut grid = Grid::new(&rules);
        let snakes = (0..players).map(|player| trace(&before, &rules, player, &mut grid)).collect();
        let steps_left = bonus_steps(&rules);
        let mut board = Board::new(rules, grid, snakes);
        for (cell, ground) in board.rules.layout().ground {
            board.grid.set_ground(cell, ground);
        }
        board.apples_placed = 1;
        for cell in board.grid.cells() {
            let mark = mark_at(&before, cell);
            if let Some(kind) = FOOD.iter().position(|&food| food == mark) {
                let items = [
                    Item::Apple(Apple::default()),
                    Item::Big { steps_left },
                    Item::Pickup { fast: true, steps_left },
                    Item::Pickup { fast: false, steps_left },
                ];
                board.put_food(Food::new(items[kind], cell));
            } else if let Some(pair) = mark.to_digit(10) {
                let end = Apple { pair: Some(pair as u8), ..Apple::default() };
                board.put_food(Food::new(Item::Apple(end), cell));
            } else if mark == '#' {
                board.grid.set_ground(cell, Ground::Wall);
            }
        }
        Self { board, after: side(picture, 1) }
    }

    /// Makes moves such as `"RRU"`, or `"RR LL"` for two players, and checks the right side.
    #[track_caller]
    pub(crate) fn play(self, moves: &str) -> Board {
        let board = self.step(moves, 1);
        let rows = self.after.iter().map(|row| row.iter().collect::<String>());
        let (expected, found) = (rows.collect::<Vec<_>>().join("\n"), draw(&board));
        assert!(found.starts_with(&expected), "expected:\n{expected}\nfound:\n{found}");
        let rest = &found[expected.len()..];
        assert!(rest.chars().all(|mark| ".\n".contains(mark)), "more below the picture:\n{found}");
        board
    }

    /// Makes moves whose result is up to the seed, with no picture to check.
    pub(crate) fn step(&self, moves: &str, seed: u32) -> Board {
        let moves: Vec<Vec<_>> = moves.split(' ').map(|own| directions(own).collect()).collect();
        let mut world = World::on(self.board.clone(), seed);
        for step in 0..moves[0].len() {
            world.step(&moves.iter().map(|own| own[step]).collect::<Vec<_>>());
        }
        world.board
    }
}

fn side(picture: &str, which: usize) -> Marks {
    let rows = picture.trim().lines().filter_map(|line| line.split('|').nth(which));
    rows.map(|row| row.chars().filter(|&mark| mark != ' ').collect()).collect()
}

fn mark_at(marks: &Marks, cell: Cell) -> char {
    marks.get(usize::from(cell.y)).map_or('.', |row| row[usize::from(cell.x)])
}

/// Follows the arrows back from a head. In `cheese`, the head is solid and the neck a hole.
fn trace(marks: &Marks, rules: &Rules, player: usize, grid: &mut Grid) -> Snake {
    let mut next = grid.cells().find(|&cell| mark_at(marks, cell) == HEADS[player]);
    let mut segments = Vec::new();
    let mut entered = Direction::Right;
    while let Some(cell) = next {
        let behind = Direction::ALL.iter().find_map(|&way| {
            let from = grid.shifted(cell, way.opposite().offset())?;
            (mark_at(marks, from) == ARROWS[way as usize]).then_some((from, way))
        });
        entered = behind.map_or(entered, |(_, way)| way);
        let hole = rules.has(Mode::Cheese) && segments.len() % 2 == 1;
        segments.push(Segment { cell, entered, hole });
        next = behind.map(|(from, _)| from);
    }
    Snake::new(player, &segments, grid)
}

/// A board in the same marks. Where segments cross, the one nearer the head shows.
pub(crate) fn draw(board: &Board) -> String {
    let ground = board.grid.cells().map(|cell| if board.is_wall(cell) { '#' } else { '.' });
    let mut marks: Vec<char> = ground.collect();
    for food in &board.food {
        let digit = food.pair().map(|pair| char::from(b'0' + pair));
        marks[board.grid.index(food.cell)] = digit.unwrap_or(FOOD[food.kind as usize]);
    }
    for (snake, head) in board.on_board().map(|(player, snake)| (snake, HEADS[player])) {
        for place in (1..snake.body.len()).rev() {
            let arrow = ARROWS[snake.body[place - 1].entered as usize];
            marks[board.grid.index(snake.body[place].cell)] = arrow;
        }
        marks[board.grid.index(snake.head())] = head;
    }
    let rows = marks.chunks(board.size().into()).map(String::from_iter);
    rows.collect::<Vec<_>>().join("\n")
}
