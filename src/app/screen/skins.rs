//! The choice of skin, under a picture of the one that is chosen.

use iced::widget::{Column, Row, column, container, row};
use iced::{Center, Element, Fill};

use super::Sheet;
use crate::app::look::{Icon, Tile};
use crate::app::ui::{Emphasis, GAP, Ui};
use crate::app::widget::picture;
use crate::app::{App, Message, skins};
use crate::settings::{BuiltInSkin, Setting, Skin};
use crate::text::{printable, say};
use strum::VariantArray;

const PREVIEW_COLUMNS: usize = 9;
const PREVIEW_CELL: f32 = 44.0;

pub(super) fn view(app: &App) -> Sheet<'_> {
    let (ui, chosen) = (&app.ui, &app.settings().skin);
    let built_in = BuiltInSkin::VARIANTS.iter().copied().map(Skin::BuiltIn);
    let skins = built_in.chain(app.skins.names.iter().cloned().map(Skin::Own));
    let choices = skins.map(|skin| {
        let mark = (skin == *chosen).then(|| ui.icon(Icon::Check, ui.palette.accent, 16.0));
        ui.item(ui.entry(name(ui, &skin), mark), Message::Set(Setting::Skin(skin)))
    });

    let folder = ui.path(app.skins.folders.root());
    let copy = Message::Skins(skins::Message::Copy);
    let own = row![
        column![ui.note(say!(ui, "skin-own-guide")), ui.note(folder)].width(Fill),
        chosen.folder_name().is_none().then(|| ui.action(
            say!(ui, "skin-copy"),
            Emphasis::Plain,
            copy
        )),
    ];
    let body = column![
        container(preview(ui)).center_x(Fill).padding([4, 0]),
        ui.card(Column::with_children(choices)).padding(6),
        own.spacing(2.0 * GAP).padding(4).align_y(Center),
    ];
    Sheet::new(say!(ui, "skin-title"), body)
}

pub(super) fn name(ui: &Ui, skin: &Skin) -> String {
    match skin {
        Skin::BuiltIn(BuiltInSkin::Standard) => say!(ui, "skin-standard"),
        Skin::BuiltIn(BuiltInSkin::Retro) => say!(ui, "skin-retro"),
        Skin::BuiltIn(BuiltInSkin::HighContrast) => say!(ui, "skin-high-contrast"),
        Skin::Own(name) => printable(name),
    }
}

fn preview<'a>(ui: &Ui) -> Element<'a, Message> {
    let side = (PREVIEW_CELL * ui.sprites.scale()).round() as u32;
    let tiles: Vec<Tile> = Tile::all().collect();
    let line = |tiles: &[Tile]| {
        Row::with_children(tiles.iter().map(|&tile| picture(ui.sprites.tile(tile.into(), side))))
            .into()
    };
    Column::with_children(tiles.chunks_exact(PREVIEW_COLUMNS).map(line)).into()
}
