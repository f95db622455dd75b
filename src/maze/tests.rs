use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{any_maze, seeded};

fn exits(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |direction| maze.step(cell, direction))
}

fn is_spanning_tree(maze: &Maze) -> bool {
    let size = maze.size().get();
    let (mut reached, mut pending) = (HashSet::from([Maze::START]), vec![Maze::START]);
    while let Some(cell) = pending.pop() {
        pending.extend(exits(maze, cell).filter(|&next| reached.insert(next)));
    }
    let passage_ends: usize = size.cells().map(|cell| exits(maze, cell).count()).sum();
    reached.len() == usize::from(size.area()) && passage_ends == 2 * (reached.len() - 1)
}

#[test]
fn the_largest_and_the_thinnest_mazes_are_perfect() {
    for (width, height) in [(255, 255), (2, 255), (255, 2), (2, 2)] {
        assert!(is_spanning_tree(&Maze::carve(MazeSize::new(width, height).unwrap(), 1)));
    }
    for (width, height) in [(1, 5), (5, 0), (256, 5), (5, 258)] {
        assert_eq!(MazeSize::new(width, height), Err(MazeSizeError));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_maze_is_a_spanning_tree(maze in any_maze()) {
        prop_assert!(is_spanning_tree(&maze));
    }

    #[test]
    fn both_sides_of_each_wall_agree_and_the_outer_ones_are_closed(maze in any_maze()) {
        let size = maze.size().get();
        for (cell, direction) in size.cells().flat_map(|cell| Direction::ALL.map(|to| (cell, to))) {
            let from_beyond = |beyond| maze.exits[beyond][direction.opposite() as usize];
            let expected = size.beside(cell, direction).is_some_and(from_beyond);
            prop_assert_eq!(maze.exits[cell][direction as usize], expected);
        }
    }

    #[test]
    fn the_way_leads_through_passages_to_the_goal_and_never_back(maze in any_maze(), pick: prop::sample::Index) {
        let from = *pick.get(&maze.size().get().cells().collect::<Vec<_>>());
        let way = [vec![from], maze.way(from)].concat();
        prop_assert_eq!(way.last(), Some(&maze.goal()));
        prop_assert_eq!(way.iter().collect::<HashSet<_>>().len(), way.len());
        prop_assert!(way.windows(2).all(|pair| exits(&maze, pair[0]).any(|next| next == pair[1])));
    }
}
