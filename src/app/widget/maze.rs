//! The maze: its walls, the trail, the way and the marker.

mod view;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Color, Element, Event, Length, Rectangle, Renderer, Size, Theme, keyboard};

pub use self::view::View;
use super::dot;
use crate::app::look::Icon;
use crate::app::walk::place;
use crate::app::{App, Message, keys, maze};
use crate::grid::{Cell, Direction};
use crate::round::Phase;

/// The id under which the marker reports its bounds.
pub const MARKER: &str = "marker";
/// Shares of a cell's side.
const MARKER_SIZE: f32 = 0.6;
const FLAG_SIZE: f32 = 0.7;
const TRAIL_SIZE: f32 = 0.26;
const WAY_SIZE: f32 = 0.24;

pub fn maze(app: &App) -> Element<'_, Message> {
    Element::new(MazeView { app })
}

struct MazeView<'a> {
    app: &'a App,
}

#[derive(Default)]
struct State {
    /// All that the walls, the trail and the way were last drawn from.
    drawn: std::cell::Cell<Option<(View, u32, bool)>>,
    changes: std::cell::Cell<u8>,
}

impl MazeView<'_> {
    fn view(&self, layout: Layout<'_>) -> View {
        let (walk, scale) = (&self.app.maze.walk, self.app.ui.sprites.scale());
        View::new(walk.run.maze().size().get(), layout.bounds(), scale, walk.marker(self.app.now))
    }

    fn draw_walls(&self, renderer: &mut Renderer, view: View) {
        let maze = self.app.maze.walk.run.maze();
        let colour = self.app.ui.palette.muted;
        let mut draw_line = |cells: &[Cell], side| {
            let is_walled = |cell: &Cell| maze.step(*cell, side).is_none();
            for wall in cells.split(|cell| !is_walled(cell)) {
                if let (Some(&first), Some(&last)) = (wall.first(), wall.last()) {
                    fill(
                        renderer,
                        view,
                        view.wall(first, side).union(&view.wall(last, side)),
                        colour,
                    );
                }
            }
        };
        let (columns, rows) = view.cells();
        for y in rows.clone() {
            let row: Vec<Cell> = columns.clone().map(|x| Cell::new(x, y)).collect();
            draw_line(&row, Direction::Down);
            if y == *rows.start() {
                draw_line(&row, Direction::Up);
            }
        }
        for x in columns.clone() {
            let column: Vec<Cell> = rows.clone().map(|y| Cell::new(x, y)).collect();
            draw_line(&column, Direction::Right);
            if x == *columns.start() {
                draw_line(&column, Direction::Left);
            }
        }
    }

    fn draw_trail(&self, renderer: &mut Renderer, view: View) {
        let (run, palette) = (&self.app.maze.walk.run, self.app.ui.palette);
        let (columns, rows) = view.cells();
        for cell in rows.clone().flat_map(|y| columns.clone().map(move |x| Cell::new(x, y))) {
            // The latest stretch grows behind the marker, in its layer.
            if let Some(from) = run.entered_from(cell).filter(|_| cell != run.at()) {
                let [start, end] = [from, cell].map(|cell| view.square(place(cell), TRAIL_SIZE));
                fill(renderer, view, start.union(&end), palette.trail);
            }
        }
        let in_view = |cell: Cell| columns.contains(&cell.x) && rows.contains(&cell.y);
        let way = run.way().unwrap_or_default();
        let onward = way.iter().copied().zip(way.iter().skip(1).copied().chain([run.at()]));
        for (from, to) in onward.filter(|&(from, to)| in_view(from) || in_view(to)) {
            let [start, end] = [from, to].map(|cell| view.square(place(cell), WAY_SIZE));
            fill(renderer, view, start.union(&end), palette.gold);
        }
    }

    fn draw_marker(&self, renderer: &mut Renderer, view: View) {
        let (walk, palette) = (&self.app.maze.walk, self.app.ui.palette);
        let marker = walk.marker(self.app.now);
        let from = walk.run.entered_from(walk.run.at()).map_or(marker, place);
        let [start, end] = [from, marker].map(|point| view.square(point, TRAIL_SIZE));
        fill(renderer, view, start.union(&end), palette.trail);
        dot(renderer, view.square(marker, MARKER_SIZE), palette.accent);
    }
}

impl Widget<Message, Theme, Renderer> for MazeView<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::Node::new(limits.max())
    }

    fn operate(&mut self, _: &mut Tree, layout: Layout<'_>, _: &Renderer, op: &mut dyn Operation) {
        let marker = self.view(layout).square(self.app.maze.walk.marker(self.app.now), 1.0);
        op.container(Some(&MARKER.into()), marker);
    }

    fn update(
        &mut self,
        _: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let message = match event {
            // At the goal the letters belong to the name field.
            _ if matches!(self.app.maze.walk.run.phase(), Phase::Over(_)) => None,
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                cursor.position().and_then(|at| self.view(layout).hit(at)).map(maze::Message::Click)
            }
            Event::Keyboard(keyboard::Event::KeyPressed {
                key,
                physical_key,
                modifiers,
                repeat,
                ..
            }) => {
                let is_plain = !(*repeat || modifiers.command() || modifiers.alt());
                keys::direction(key, *physical_key).filter(|_| is_plain).map(maze::Message::Hold)
            }
            Event::Keyboard(keyboard::Event::KeyReleased { key, physical_key, .. }) => {
                keys::direction(key, *physical_key).map(maze::Message::LetGo)
            }
            _ => None,
        };
        if let Some(message) = message {
            shell.publish(Message::Maze(message));
        }
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        let walk = &self.app.maze.walk;
        let cell = cursor.position().and_then(|at| self.view(layout).hit(at));
        match cell.and_then(|cell| walk.line_to(cell)) {
            Some(_) if walk.run.phase().takes_moves() => mouse::Interaction::Pointer,
            _ => mouse::Interaction::None,
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (ui, run, view) = (&self.app.ui, &self.app.maze.walk.run, self.view(layout));
        if run.phase() == Phase::Paused {
            return fill(renderer, view, view.bounds(), ui.palette.well);
        }

        let state: &State = tree.state.downcast_ref();
        let drawn = Some((view, run.steps(), run.way().is_some()));
        let has_changed = state.drawn.replace(drawn) != drawn;
        state.changes.update(|changes| changes.wrapping_add(has_changed.into()));
        renderer.with_layer(super::jolted(view.bounds(), state.changes.get()), |renderer| {
            fill(renderer, view, view.bounds(), ui.palette.surface);
            self.draw_trail(renderer, view);
            self.draw_walls(renderer, view);
            let goal = view.square(place(run.maze().goal()), FLAG_SIZE);
            if goal.is_within(&view.bounds()) && run.at() != run.maze().goal() {
                ui.sprites
                    .icon(Icon::Flag, ui.palette.text, goal.width)
                    .draw(renderer, goal.position());
            }
        });
        renderer.with_layer(view.bounds(), |renderer| self.draw_marker(renderer, view));
    }
}

/// Cut to the view here, since a shape that the renderer must cut is slow.
fn fill(renderer: &mut Renderer, view: View, bounds: Rectangle, colour: Color) {
    if let Some(bounds) = bounds.intersection(&view.bounds()) {
        renderer.fill_quad(renderer::Quad { bounds, ..Default::default() }, colour);
    }
}
