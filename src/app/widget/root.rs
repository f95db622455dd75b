//! The widget around the whole view.
//!
//! It reports keys and window events in order with the clicks between them,
//! which a subscription can't, and wakes the program when the clock is due.

use std::time::Instant;

use iced::advanced::{Shell, mouse};
use iced::{Element, Event, Point, keyboard, window};

use super::wrap::{Behaviour, wrap};
use crate::app::keys::Command;
use crate::app::{Message, files, frame};

/// `page` tells one screen from another. `Tick` is sent at `wake_at`.
pub fn root<'a, Page: Copy + PartialEq + 'static>(
    page: Page,
    wake_at: Option<Instant>,
    content: Element<'a, Message>,
) -> Element<'a, Message> {
    wrap(Root { page, wake_at }, content)
}

struct Root<Page> {
    page: Page,
    wake_at: Option<Instant>,
}

struct State<Page> {
    page: Option<Page>,
    /// iced gives every event of a batch the pointer's last position, so fast
    /// clicks would all land on one cell. This is where it was at each event.
    pointer: Option<Point>,
    modifiers: keyboard::Modifiers,
}

impl<Page> Default for State<Page> {
    fn default() -> Self {
        Self { page: None, pointer: None, modifiers: keyboard::Modifiers::empty() }
    }
}

impl<Page: Copy + PartialEq + 'static> Behaviour<Message> for Root<Page> {
    type State = State<Page>;

    fn is_new_content(&self, state: &mut Self::State) -> bool {
        state.page.replace(self.page) != Some(self.page)
    }

    fn update(
        &self,
        state: &mut Self::State,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
        forward: impl FnOnce(mouse::Cursor, &mut Shell<'_, Message>),
    ) {
        match event {
            Event::Mouse(mouse::Event::CursorMoved { position }) => state.pointer = Some(*position),
            Event::Mouse(mouse::Event::CursorLeft) => state.pointer = None,
            _ => {}
        }
        match (event, state.pointer) {
            (Event::Mouse(_), Some(pointer)) => forward(mouse::Cursor::Available(pointer), shell),
            _ => forward(cursor, shell),
        }

        match event {
            Event::Window(window::Event::RedrawRequested(now)) => match self.wake_at {
                Some(due) if due <= *now => shell.publish(Message::Tick),
                Some(due) => shell.request_redraw_at(due),
                None => {}
            },
            Event::Window(window::Event::FileDropped(path)) => {
                shell.publish(Message::Files(files::Message::Open(path.clone())));
            }
            Event::Window(event) => {
                if let Some(message) = frame::Message::from_event(event) {
                    shell.publish(Message::Frame(message));
                }
            }
            // X11 reports them anew just before each click, and a message costs a frame.
            Event::Keyboard(keyboard::Event::ModifiersChanged(held))
                if *held != state.modifiers =>
            {
                state.modifiers = *held;
                shell.publish(Message::Modifiers(*held));
            }
            Event::Keyboard(event) => {
                // A text field takes Esc to give up its focus, and one press should still go back.
                let is_free = |key: &Command| !shell.is_event_captured() || *key == Command::Back;
                if let Some(command) = Command::from_event(event).filter(is_free) {
                    shell.publish(Message::Key(command));
                }
            }
            _ => {}
        }
    }
}
