use super::draw;
use crate::rules::{Goal, Mode};
use crate::world::{Board, Cell, FoodKind, Ground, Load, Outcome, Segment};

/// Checks what must hold on every board, whatever the rules and the moves.
pub(crate) fn assert_sound(board: &Board) {
    if let Err(fault) = check(board) {
        panic!("{fault} at step {} of {}\n{}", board.steps, board.rules, draw(board));
    }
}

/// Through a tunnel, `twin` leaves a body that is joined only from the other side.
fn is_joined(board: &Board, behind: Cell, ahead: &Segment) -> bool {
    let ends = |cell| match board.grid.ground(cell) {
        Ground::Tunnel { other_end, .. } => [cell, other_end],
        _ => [cell; 2],
    };
    let next = ends(behind).map(|end| board.neighbour(end, ahead.entered));
    ends(ahead.cell).iter().any(|&end| next.contains(&Some(end)))
}

fn check(board: &Board) -> Result<(), &'static str> {
    let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
    let (rules, grid) = (&board.rules, &board.grid);
    let mut things = vec![0; usize::from(rules.size).pow(2)];
    for snake in &board.snakes {
        let links = snake.body.iter().zip(snake.body.iter().skip(1));
        let is_joined =
            links.into_iter().all(|(ahead, behind)| is_joined(board, behind.cell, ahead));
        require(is_joined || rules.has(Mode::Portal), "a broken body")?;
        for cell in snake.cells() {
            require(!board.is_wall(cell), "a snake in a wall")?;
            let is_shut = matches!(grid.ground(cell), Ground::Door | Ground::Gate { open: false });
            require(!is_shut && grid.load(cell) == Load::Nothing, "a snake in a piece")?;
            things[grid.index(cell)] += 1;
        }
    }
    let may_stack = rules.passes_itself || rules.has(Mode::Cheese);
    require(may_stack || things.iter().all(|&count| count <= 1), "two segments in a cell")?;
    let covered = things.iter().filter(|&&count| count > 0).count();
    require(grid.vacant() == grid.open() - covered, "a grid that has lost count")?;

    for food in &board.food {
        require(!board.is_wall(food.cell), "food in a wall")?;
        things[grid.index(food.cell)] += 1;
        require(things[grid.index(food.cell)] == 1, "food on a snake or on food")?;
        let ends = board.food.iter().filter(|end| end.pair() == food.pair()).count();
        require(food.pair().is_none() || ends == 2, "a portal with one end")?;
        require(grid.load(food.cell) == Load::Food, "food that the grid does not know")?;
    }
    let loads =
        grid.cells().filter(|&cell| matches!(grid.load(cell), Load::Food | Load::Crate)).count();
    require(loads == board.food.len() + board.pieces.crates.len(), "a load that is not there")?;
    if rules.level.is_some() {
        let is_laid = |&cell: &Cell| matches!(grid.ground(cell), Ground::Open | Ground::Plate);
        let is_in_air = |&cell: &Cell| !grid.ground(cell).holds_up() && !board.is_wall(cell);
        let fits = |cell| is_laid(cell) || (rules.gravity && is_in_air(cell));
        return require(board.pieces.crates.iter().all(fits), "a crate on a piece");
    }
    let apples = board.food.iter().filter(|food| food.kind == FoodKind::Apple).count();
    let apples = apples + board.mode_state.cargo.len();
    let has_room = grid.cells().any(|cell| board.takes_food(cell));
    // A trail has apples only for some rules, and only where it has not shut them out.
    if !rules.has(Mode::Trail) && board.outcome.is_none() {
        require(apples >= rules.apples.into() || !has_room, "too few apples")?;
    }

    let length: usize = board.snakes.iter().map(|snake| snake.body.len()).sum();
    let is_full = length >= grid.open();
    require(!is_full || matches!(board.outcome, Some(Outcome::Won | Outcome::Draw)), "no win")?;
    require(
        is_full || rules.goal != Goal::None || board.outcome != Some(Outcome::Won),
        "an early win",
    )
}
