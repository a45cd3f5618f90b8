//! The screens' addresses. Each is promised to keep working.

use time::Date;

use crate::records::dates;
use crate::records::record::Mode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play,
    Menu,
    Quit,
    Help,
    Settings,
    Languages,
    Stats,
    Players,
    TwoPlayer,
    TwoPlayerRound,
    /// Today's word, or a given date's.
    Daily(Option<Date>),
    Archive,
    Evil,
    Survival,
    Achievements,
    /// The latest round, or the one with a given id.
    Review(Option<String>),
    Lists,
    EditList(String),
    PlayList(String),
    /// The sheets for the list that a link's payload holds.
    Print(String),
    /// The results for the latest list, or for the one with a given id.
    Class(Option<String>),
    Projector,
    /// Teams play the chosen packs, or the list with a given id.
    ProjectorGame(Option<String>),
    Challenge(String),
    SharedList(String),
    Result(String),
    Unknown,
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches(['#', '/']).trim_end_matches('/');
        let parts: Vec<&str> = path.split('/').collect();
        // A chat app may take the end of a sentence for part of the link.
        let payload = |text: &str| text.trim_end_matches(['.', ',', '!', '?', ')']).to_owned();
        match parts[..] {
            [""] => Self::Play,
            ["menu"] => Self::Menu,
            ["quit"] => Self::Quit,
            ["help"] => Self::Help,
            ["settings"] => Self::Settings,
            ["languages"] => Self::Languages,
            ["stats"] => Self::Stats,
            ["players"] => Self::Players,
            ["two-player"] => Self::TwoPlayer,
            ["two-player", "round"] => Self::TwoPlayerRound,
            ["daily"] => Self::Daily(None),
            ["daily", "archive"] => Self::Archive,
            ["daily", date] => {
                dates::parse(&payload(date)).map_or(Self::Unknown, |day| Self::Daily(Some(day)))
            }
            ["evil"] => Self::Evil,
            ["survival"] => Self::Survival,
            ["achievements"] => Self::Achievements,
            ["review"] => Self::Review(None),
            ["review", id] => Self::Review(Some(id.to_owned())),
            ["lists"] => Self::Lists,
            ["lists", id] => Self::PlayList(id.to_owned()),
            ["lists", id, "edit"] => Self::EditList(id.to_owned()),
            ["print", list] => Self::Print(list.to_owned()),
            ["class"] => Self::Class(None),
            ["class", id] => Self::Class(Some(id.to_owned())),
            ["projector"] => Self::Projector,
            ["projector", "play"] => Self::ProjectorGame(None),
            ["projector", "play", id] => Self::ProjectorGame(Some(id.to_owned())),
            ["c", ..] => Self::Challenge(payload(path.get(2..).unwrap_or_default())),
            ["l", ..] => Self::SharedList(payload(path.get(2..).unwrap_or_default())),
            ["r", ..] => Self::Result(payload(path.get(2..).unwrap_or_default())),
            _ => Self::Unknown,
        }
    }

    /// The mode that it belongs to, if a site can do without that.
    pub fn mode(&self) -> Option<Mode> {
        match self {
            Self::Daily(_) | Self::Archive => Some(Mode::Daily),
            Self::Survival => Some(Mode::Survival),
            Self::Evil => Some(Mode::Evil),
            Self::TwoPlayer | Self::TwoPlayerRound => Some(Mode::TwoPlayer),
            Self::Lists | Self::EditList(_) | Self::PlayList(_) | Self::SharedList(_) => {
                Some(Mode::List)
            }
            Self::Print(_) | Self::Class(_) | Self::Result(_) => Some(Mode::List),
            Self::Projector | Self::ProjectorGame(_) => Some(Mode::Teams),
            _ => None,
        }
    }

    pub fn fragment(&self) -> String {
        let date;
        let parts: &[&str] = match self {
            Self::Play | Self::Unknown => &[],
            Self::Menu => &["menu"],
            Self::Quit => &["quit"],
            Self::Help => &["help"],
            Self::Settings => &["settings"],
            Self::Languages => &["languages"],
            Self::Stats => &["stats"],
            Self::Players => &["players"],
            Self::TwoPlayer => &["two-player"],
            Self::TwoPlayerRound => &["two-player", "round"],
            Self::Daily(None) => &["daily"],
            Self::Daily(Some(day)) => {
                date = day.to_string();
                &["daily", &date]
            }
            Self::Archive => &["daily", "archive"],
            Self::Evil => &["evil"],
            Self::Survival => &["survival"],
            Self::Achievements => &["achievements"],
            Self::Review(None) => &["review"],
            Self::Review(Some(id)) => &["review", id],
            Self::Lists => &["lists"],
            Self::EditList(id) => &["lists", id, "edit"],
            Self::PlayList(id) => &["lists", id],
            Self::Print(list) => &["print", list],
            Self::Class(None) => &["class"],
            Self::Class(Some(id)) => &["class", id],
            Self::Projector => &["projector"],
            Self::ProjectorGame(None) => &["projector", "play"],
            Self::ProjectorGame(Some(id)) => &["projector", "play", id],
            Self::Challenge(payload) => &["c", payload],
            Self::SharedList(payload) => &["l", payload],
            Self::Result(payload) => &["r", payload],
        };
        format!("#/{}", parts.join("/"))
    }
}
