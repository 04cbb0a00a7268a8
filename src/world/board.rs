use super::clock::Clock;
use super::mode_state::ModeState;
use super::pieces::Pieces;
use super::snake::LastStep;
use super::{
    Cause, Cell, Direction, Fall, Food, Grid, Ground, Headings, Load, Outcome, Pace, Snake,
    collision,
};
use crate::rules::{MAX_SNAKES, Rules};

/// Nothing turns solid unannounced within this many steps of a head.
pub(crate) const HEAD_ROOM: u8 = 3;

/// All that a player can see. It does not hold the seed, so nothing that is handed a board can
/// know where food will fall.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(crate) rules: Rules,
    pub(crate) grid: Grid,
    pub(crate) snakes: Vec<Snake>,
    pub(crate) food: Vec<Food>,
    pub(crate) pieces: Pieces,
    pub(crate) fall: Fall,
    pub(crate) pace: Option<Pace>,
    pub(crate) mode_state: ModeState,
    pub(crate) steps: u32,
    pub(crate) clock: Clock,
    pub(crate) apples_placed: u32,
    /// Above 0 where the score counts the snake's cells.
    pub(crate) starting_score: u32,
    pub(crate) outcome: Option<Outcome>,
}

impl Board {
    pub(crate) fn new(rules: Rules, grid: Grid, snakes: Vec<Snake>) -> Self {
        Self {
            rules,
            grid,
            snakes,
            food: Vec::new(),
            pieces: Pieces::default(),
            fall: Fall::default(),
            pace: None,
            mode_state: ModeState::default(),
            steps: 0,
            clock: Clock::default(),
            apples_placed: 0,
            starting_score: 0,
            outcome: None,
        }
    }

    /// Cells along one side.
    pub fn size(&self) -> u8 {
        self.rules.size
    }

    /// Whether the board is seen from the side, and things fall.
    pub fn has_gravity(&self) -> bool {
        self.rules.gravity
    }

    /// The snakes, in the players' order.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The snakes that have not left, with their places in the list.
    pub(crate) fn on_board(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| !snake.has_left())
    }

    /// Apples and bonuses.
    pub fn food(&self) -> &[Food] {
        &self.food
    }

    /// The cells that are wall from every side, a shed skin included, row by row.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.is_wall(cell))
    }

    /// Steps taken, a fatal one included.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The next cell in a direction, or `None` past an edge that does not wrap.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.grid.shifted(cell, direction.offset())
    }

    /// Whether a player may go this way and would live, if any other snake goes straight on.
    pub fn is_safe(&self, player: usize, direction: Direction) -> bool {
        let survives_fall = || self.after_step(direction).snakes[player].crash.is_none();
        self.is_clear(player, direction) && (!self.rules.gravity || survives_fall())
    }

    /// Whether a player may go this way and would hit nothing. A fall may still follow.
    pub fn is_clear(&self, player: usize, direction: Direction) -> bool {
        let mut headings = self.headings();
        headings[player] = direction;
        self.may_turn(player, direction) && self.crashes(headings)[player].is_none()
    }

    /// What each snake would hit in a step with these headings. A mirror image's crash is its
    /// player's too.
    pub(crate) fn crashes(&self, headings: Headings) -> [Option<Cause>; MAX_SNAKES] {
        let mut crashes = collision::foresee(self, &headings).map(|next| next.crash);
        if self.rules.traits().mirrors {
            crashes[0] = crashes[0].or(crashes[1]);
        }
        crashes
    }

    /// Whether a snake that is steered this way goes this way. Only a snake of one cell may
    /// reverse, and only from rest, which with gravity is after every step.
    #[inline(always)]
    pub(crate) fn may_turn(&self, player: usize, direction: Direction) -> bool {
        let snake = &self.snakes[player];
        if snake.is_carried || snake.has_left() {
            return direction == snake.heading;
        }
        direction != snake.head_segment().entered.opposite()
            || (snake.body.len() == 1 && (self.rules.gravity || !snake.last_step.moved))
    }

    /// Whether a key points back at a snake's neck. On an arrow no key does, since none steers.
    pub(crate) fn is_backward(&self, player: usize, direction: Direction) -> bool {
        !self.may_turn(player, direction) && !self.snakes[player].is_carried
    }

    /// The way that a snake goes when the players want these.
    #[inline(always)]
    pub(crate) fn course(&self, player: usize, wanted: &[Direction]) -> Direction {
        let steered = |player, way: Option<Direction>| match way {
            Some(way) if self.may_turn(player, way) => way,
            _ => self.snakes[player].heading,
        };
        if player > 0 && self.rules.traits().mirrors {
            return steered(player, Some(steered(0, wanted.first().copied()).opposite()));
        }
        steered(player, wanted.get(player).copied())
    }

    pub(crate) fn is_wall(&self, cell: Cell) -> bool {
        self.grid.ground(cell).is_wall()
    }

    pub(crate) fn open_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let sides = Direction::ALL.iter();
        sides
            .filter_map(move |&side| self.neighbour(cell, side))
            .filter(|&next| !self.is_wall(next))
    }

    pub(crate) fn heads(&self) -> impl Iterator<Item = Cell> {
        self.snakes.iter().filter_map(|snake| snake.cells().next())
    }

    pub(super) fn is_near_a_head(&self, cell: Cell) -> bool {
        self.heads().any(|head| self.grid.distance(head, cell) <= HEAD_ROOM)
    }

    /// Whether nothing lies or stands on a cell, whatever its ground.
    #[inline(always)]
    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        !self.grid.is_covered(cell) && self.grid.load(cell) == Load::Nothing
    }

    /// Whether a cell is bare floor, where something may appear.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.is_empty(cell) && matches!(self.grid.ground(cell), Ground::Open)
    }

    /// The snake of the person with the highest score.
    pub(crate) fn leader(&self) -> &Snake {
        let people = &self.snakes[..self.rules.people()];
        people
            .iter()
            .fold(&people[0], |best, snake| if snake.score > best.score { snake } else { best })
    }

    pub(crate) fn has_scored(&self) -> bool {
        self.leader().score > self.starting_score
    }

    pub(super) fn apples_just_eaten(&self) -> u32 {
        self.snakes.iter().filter(|snake| snake.ate_apple()).count() as u32
    }

    /// If the last step's apples brought everyone's total to a multiple of `every`, which one.
    pub(super) fn milestone(&self, every: u32) -> Option<u32> {
        let fed = self.apples_just_eaten();
        if fed == 0 {
            return None;
        }
        let total: u32 = self.snakes.iter().map(|snake| snake.apples).sum();
        (total / every > (total - fed) / every).then_some(total / every)
    }

    pub(super) fn begin_step(&mut self) {
        self.steps += 1;
        self.tick();
        self.mode_state.event = None;
        self.pieces.gates.iter_mut().for_each(|gate| gate.moved = false);
        if self.rules.gravity {
            self.fall = Fall::default();
        }
        for snake in &mut self.snakes {
            snake.last_step = LastStep::STILL;
        }
    }
}
