//! The parts that every screen is made of, in the current colours and language.

mod style;

use std::ops::Deref;
use std::sync::Arc;

use iced::widget::text::{IntoFragment, Shaping, Wrapping};
use iced::widget::{Button, Container, Row, Text, TextInput, button, container, row, text};
use iced::widget::{slider, text_input, toggler, tooltip};
use iced::{Center, Color, Element, Fill, Padding, theme};
pub use style::Emphasis;

use super::Message;
use super::look::own::OwnSkin;
use super::look::{Art, Icon, Palette, Sprites, fonts};
use super::widget::focus::{Keys, focusable};
use super::widget::picture;
use crate::settings::{Language, Settings, Theme};
use crate::text::{Words, say};

/// The height of a button, a field and a row of choices.
pub const CONTROL: f32 = 32.0;
pub const GAP: f32 = 8.0;
pub const MARGIN: f32 = 12.0;

pub struct Ui {
    pub palette: &'static Palette,
    pub sprites: Sprites,
    words: Words,
    language: Option<Language>,
}

impl Deref for Ui {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.words
    }
}

impl Ui {
    pub fn new(settings: &Settings, system_scale: f32, own: Option<Arc<OwnSkin>>) -> Self {
        let art = art_of(settings);
        Self {
            palette: Palette::of(art),
            sprites: Sprites::new(art, own, system_scale * settings.zoom.factor()),
            words: Words::new(settings.language),
            language: settings.language,
        }
    }

    /// Follows the settings. New sprites repaint the whole window, so only a change makes them.
    pub fn restyle(&mut self, settings: &Settings, system_scale: f32, own: Option<&Arc<OwnSkin>>) {
        let scale = system_scale * settings.zoom.factor();
        let shown = (self.sprites.art(), self.language, self.sprites.scale(), self.sprites.own());
        if shown != (art_of(settings), settings.language, scale, own) {
            *self = Self::new(settings, system_scale, own.cloned());
        }
    }

    /// Only the window's title bar takes its colours from this.
    pub fn iced_theme(&self) -> iced::Theme {
        match self.sprites.art().theme {
            Theme::Light => iced::Theme::Light,
            Theme::Dark => iced::Theme::Dark,
        }
    }

    pub fn base_style(&self) -> theme::Style {
        theme::Style { background_color: self.palette.window, text_color: self.palette.text }
    }

    pub fn body<'a>(&self, words: impl IntoFragment<'a>) -> Text<'a> {
        text(words).size(14).shaping(Shaping::Advanced).wrapping(Wrapping::WordOrGlyph)
    }

    pub fn note<'a>(&self, words: impl IntoFragment<'a>) -> Text<'a> {
        self.body(words).size(13).color(self.palette.muted)
    }

    pub fn strong<'a>(&self, words: impl IntoFragment<'a>) -> Text<'a> {
        self.body(words).font(fonts::BOLD)
    }

    pub fn heading<'a>(&self, words: impl IntoFragment<'a>) -> Text<'a> {
        self.strong(words).size(15)
    }

    pub fn label<'a>(&self, words: impl IntoFragment<'a>) -> Text<'a> {
        self.strong(words).size(13).wrapping(Wrapping::None)
    }

    pub fn icon<'a>(&self, icon: Icon, ink: Color, size: f32) -> Element<'a, Message> {
        picture(self.sprites.icon(icon, ink, size))
    }

    pub fn card<'a>(&self, content: impl Into<Element<'a, Message>>) -> Container<'a, Message> {
        self.tinted_card(content, self.palette.surface)
    }

    pub fn tinted_card<'a>(
        &self,
        content: impl Into<Element<'a, Message>>,
        tint: Color,
    ) -> Container<'a, Message> {
        let palette = self.palette;
        container(content).width(Fill).style(move |_| style::card(palette, tint))
    }

    /// A card under a small title.
    pub fn section<'a>(
        &self,
        title: String,
        content: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let title = container(self.label(title).color(self.palette.muted)).padding([0, 4]);
        iced::widget::column![title, self.card(content)].spacing(4).into()
    }

    pub fn bare_button<'a>(
        &self,
        content: impl Into<Element<'a, Message>>,
        emphasis: Emphasis,
    ) -> Button<'a, Message> {
        let palette = self.palette;
        button(content)
            .padding(0)
            .style(move |_, status| style::push_button(palette, emphasis, status))
    }

    pub fn button<'a>(&self, label: String, emphasis: Emphasis) -> Button<'a, Message> {
        let label = container(self.label(label)).center_y(Fill).padding([0, 10]);
        self.bare_button(label, emphasis).height(CONTROL)
    }

    /// Greyed out without a message.
    pub fn icon_button<'a>(&self, icon: Icon, message: Option<Message>) -> Button<'a, Message> {
        let ink = if message.is_some() { self.palette.text } else { self.palette.line };
        let icon = container(self.icon(icon, ink, 16.0)).center(CONTROL);
        self.bare_button(icon, Emphasis::Plain).on_press_maybe(message)
    }

    /// A button that Tab reaches.
    pub fn action<'a>(
        &self,
        label: String,
        emphasis: Emphasis,
        message: Message,
    ) -> Element<'a, Message> {
        self.reachable(
            self.button(label, emphasis).on_press(message.clone()),
            Keys::activate(message),
        )
    }

    pub fn reachable<'a>(
        &self,
        control: impl Into<Element<'a, Message>>,
        keys: Keys<Message>,
    ) -> Element<'a, Message> {
        focusable(control, keys, self.palette.accent)
    }

    /// A row of choices, of which one is in force.
    pub fn choices<'a, T: Copy + PartialEq>(
        &self,
        options: impl IntoIterator<Item = (T, String)>,
        chosen: T,
        choose: impl Fn(T) -> Message,
    ) -> Element<'a, Message> {
        const RIM: f32 = 3.0;
        let choice = |(value, label)| {
            let emphasis = if value == chosen { Emphasis::Chosen } else { Emphasis::Unchosen };
            let label = container(self.label(label)).center_y(CONTROL - 2.0 * RIM).padding([0, 8]);
            self.bare_button(label, emphasis).on_press(choose(value)).into()
        };
        let palette = self.palette;
        let choices = Row::with_children(options.into_iter().map(choice));
        container(choices).padding(RIM).style(move |_| style::well(palette)).into()
    }

    pub fn switch<'a>(
        &self,
        is_on: bool,
        set: impl Fn(bool) -> Message + 'a,
    ) -> Element<'a, Message> {
        let palette = self.palette;
        let style = move |_: &_, _| style::switch(palette, is_on);
        toggler(is_on).size(20).on_toggle(set).style(style).into()
    }

    pub fn field<'a>(
        &self,
        placeholder: &str,
        value: &str,
        is_wrong: bool,
    ) -> TextInput<'a, Message> {
        let palette = self.palette;
        text_input(placeholder, value)
            .size(14)
            .padding([6, 9])
            .style(move |_, status| style::field(palette, status, is_wrong))
    }

    /// A setting or a fact: its name on the left, itself on the right.
    pub fn entry<'a>(
        &self,
        name: String,
        value: impl Into<Element<'a, Message>>,
    ) -> Row<'a, Message> {
        let padding = Padding::from([0.0, GAP]);
        row![self.body(name).width(Fill), value.into()].height(36).padding(padding).align_y(Center)
    }

    /// What an empty page says will appear on it.
    pub fn empty<'a>(&self, icon: Icon, title: String, detail: String) -> Element<'a, Message> {
        let words = iced::widget::column![
            self.icon(icon, self.palette.muted, 36.0),
            self.heading(title),
            self.note(detail).center()
        ];
        container(words.spacing(GAP).align_x(Center)).center_x(Fill).center_y(220).into()
    }

    /// A small button in a table, which Tab reaches.
    pub fn row_button<'a>(
        &self,
        icon: Icon,
        ink: Color,
        tip: String,
        message: Message,
    ) -> Element<'a, Message> {
        let icon = container(self.icon(icon, ink, 14.0)).center(24).id(tip.clone());
        let button = self.bare_button(icon, Emphasis::Quiet).on_press(message.clone());
        self.reachable(self.tip(button, tip, tooltip::Position::Top), Keys::activate(message))
    }

    /// A row of choices, with the keys that go through them.
    pub fn cycle<'a, T: Copy + PartialEq>(
        &self,
        options: Vec<(T, String)>,
        chosen: T,
        choose: impl Fn(T) -> Message,
    ) -> (Element<'a, Message>, Keys<Message>) {
        let here = options.iter().position(|&(value, _)| value == chosen).unwrap_or(0);
        let onward = |steps: usize| {
            options.iter().cycle().nth(here + steps).map(|&(value, _)| choose(value))
        };
        let keys = Keys {
            activate: onward(1),
            left: onward(options.len().saturating_sub(1)),
            right: onward(1),
        };
        (self.choices(options, chosen, choose), keys)
    }

    pub fn timeline<'a>(
        &self,
        range: std::ops::RangeInclusive<u32>,
        at: u32,
        seek: impl Fn(u32) -> Message + 'a,
    ) -> Element<'a, Message> {
        let palette = self.palette;
        container(slider(range, at, seek).style(move |_, _| style::timeline(palette)))
            .id("timeline")
            .into()
    }

    /// A line of a list, which Tab reaches.
    pub fn item<'a>(&self, line: Row<'a, Message>, message: Message) -> Element<'a, Message> {
        let button = self.bare_button(line, Emphasis::Quiet).width(Fill);
        self.reachable(button.on_press(message.clone()), Keys::activate(message))
    }

    pub fn scrolling<'a>(
        &self,
        content: impl Into<Element<'a, Message>>,
    ) -> iced::widget::Scrollable<'a, Message> {
        use iced::widget::scrollable::{Direction, Scrollbar};
        let palette = self.palette;
        let bar = Scrollbar::new().width(6).scroller_width(6).spacing(6);
        iced::widget::scrollable(content)
            .direction(Direction::Vertical(bar))
            .style(move |theme, status| style::scrollbar(palette, theme, status))
    }

    pub fn tip<'a>(
        &self,
        content: impl Into<Element<'a, Message>>,
        tip: String,
        position: tooltip::Position,
    ) -> Element<'a, Message> {
        let palette = self.palette;
        tooltip(content, self.body(tip).size(12), position)
            .gap(4)
            .padding(6)
            .delay(std::time::Duration::from_millis(350))
            .style(move |_| style::tip(palette))
            .into()
    }

    pub fn with_key(&self, action: String, key: &str) -> String {
        say!(self, "with-key", action = action, key = key)
    }
}

fn art_of(settings: &Settings) -> Art {
    Art { skin: settings.skin.base(), theme: settings.shown_theme() }
}
