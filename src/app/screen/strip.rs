//! The card of fixed height under a board: a title, a line or two, and a few buttons.

use iced::widget::tooltip::Position;
use iced::widget::{Row, column, container, row, space};
use iced::{Center, Color, Element, Fill};

use crate::app::Message;
use crate::app::look::Icon;
use crate::app::ui::{CONTROL, Emphasis, Ui};
use crate::text::say;

pub const HEIGHT: f32 = 76.0;
/// From this width on, long words have room beside the buttons.
pub const WIDE: f32 = 760.0;
/// The height of buttons that share the title's line.
const SLIM: f32 = 26.0;

pub struct Bar<'a> {
    ui: &'a Ui,
    title: String,
    badge: Option<(Icon, Color)>,
    aside: Option<String>,
    detail: Element<'a, Message>,
    actions: Row<'a, Message>,
    tint: Color,
    is_stacked: bool,
}

impl<'a> Bar<'a> {
    pub fn new(ui: &'a Ui, title: String, detail: String) -> Self {
        Self::around(ui, title, ui.note(detail).line_height(1.2).into())
    }

    pub fn around(ui: &'a Ui, title: String, detail: Element<'a, Message>) -> Self {
        let (actions, tint) = (Row::new(), ui.palette.surface);
        Self { ui, title, badge: None, aside: None, detail, actions, tint, is_stacked: false }
    }

    /// For whole sentences. In a narrow window they run under the buttons.
    pub fn wordy(ui: &'a Ui, width: f32, title: String, detail: String) -> Self {
        let detail = ui.body(detail).size(13).line_height(1.2).into();
        Self { is_stacked: width < WIDE, ..Self::around(ui, title, detail) }
    }

    pub fn badge(self, icon: Icon, ink: Color) -> Self {
        Self { badge: Some((icon, ink)), ..self }
    }

    /// A faint note after the title.
    pub fn aside(self, aside: String) -> Self {
        Self { aside: Some(aside), ..self }
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn action(self, label: String, emphasis: Emphasis, message: Message) -> Self {
        let button = self.ui.button(label, emphasis).height(self.button_height()).on_press(message);
        self.push(button.into())
    }

    /// An action whose tip names its key.
    pub fn keyed(self, label: String, key: &str, emphasis: Emphasis, message: Message) -> Self {
        self.explained(label.clone(), label, key, emphasis, message)
    }

    /// The main action of a series, as wide whatever its label, so that no button moves.
    pub fn steady(self, label: String, key: &str, message: Message) -> Self {
        let ui = self.ui;
        let face = container(ui.label(label.clone())).center_x(92).center_y(self.button_height());
        let button = ui.bare_button(face, Emphasis::Primary).on_press(message);
        self.push(ui.tip(button, ui.with_key(label, key), Position::Top))
    }

    /// An action that unranks, and says so beforehand.
    pub fn aid(self, label: &str, tip: &str, key: &str, message: Message) -> Self {
        let (label, tip) = (say!(self.ui, label), say!(self.ui, tip));
        self.explained(label, tip, key, Emphasis::Plain, message)
    }

    /// Greyed out without a message.
    pub fn icon(self, icon: Icon, tip: &str, key: &str, message: Option<Message>) -> Self {
        let (ui, tip) = (self.ui, say!(self.ui, tip));
        let ink = if message.is_some() { ui.palette.text } else { ui.palette.line };
        let icon = container(ui.icon(icon, ink, 12.0)).center(self.button_height()).id(tip.clone());
        let button = ui.bare_button(icon, Emphasis::Plain).on_press_maybe(message);
        self.push(ui.tip(button, ui.with_key(tip, key), Position::Top))
    }

    pub fn view(self) -> Element<'a, Message> {
        let Self { ui, title, badge, aside, detail, actions, tint, is_stacked } = self;
        let title = row![
            badge.map(|(icon, ink)| ui.icon(icon, ink, 16.0)),
            ui.heading(title),
            aside.map(|aside| ui.note(aside).size(12)),
        ];
        let title = title.spacing(6).align_y(Center);
        let content: Element<_> = if is_stacked {
            let top = row![title, space::horizontal(), actions.spacing(4)];
            column![top.height(SLIM).align_y(Center), detail]
                .spacing(3)
                .height(HEIGHT - 14.0)
                .into()
        } else {
            let words = column![title, detail].spacing(3).width(Fill);
            row![words, actions.spacing(6)].spacing(8).align_y(Center).into()
        };
        ui.tinted_card(content, tint).padding([0, 12]).center_y(HEIGHT).clip(true).into()
    }

    fn explained(
        self,
        label: String,
        tip: String,
        key: &str,
        emphasis: Emphasis,
        message: Message,
    ) -> Self {
        let ui = self.ui;
        let button = ui.button(label, emphasis).height(self.button_height()).on_press(message);
        self.push(ui.tip(button, ui.with_key(tip, key), Position::Top))
    }

    fn button_height(&self) -> f32 {
        if self.is_stacked { SLIM } else { CONTROL }
    }

    fn push(self, control: Element<'a, Message>) -> Self {
        Self { actions: self.actions.push(control), ..self }
    }
}
