//! A chat: the model, its tools and the record of what they did. `turn.rs` has the loop.

pub mod budget;
mod call;
mod compact;
mod event;
mod history;
mod input;
mod ledger;
mod prompt;
mod rut;
mod turn;
mod window;

use std::path::PathBuf;

pub use budget::Spent;
pub use event::{Event, Listener};
pub use history::{History, answer_pending};
pub use input::Input;

use crate::approval::Approver;
use crate::config::Settings;
use crate::error::{Exit, Result};
use crate::policy::Mode;
use crate::provider::{Conversation, Model, ToolSpec};
use crate::sandbox::Kind;
use crate::state::State;
use crate::tools::{self, Tool, Workbench};
use crate::transcript::{Chat, Chats, Transcript};
use turn::Turn;
use window::Window;

pub struct Setup {
    pub settings: Settings,
    pub state: State,
    /// The project's root, under which the chat is filed.
    pub root: PathBuf,
    pub model: Model,
    /// `None` with `--no-tools`.
    pub bench: Option<Workbench>,
    pub approver: Approver,
    /// Whether the chat ends with its first turn, and its jobs with it.
    pub is_one_turn: bool,
}

pub struct Session {
    setup: Setup,
    tools: Vec<Tool>,
    /// Made by the first turn, so that a chat in which nothing was said leaves no file.
    transcript: Option<Transcript>,
    history: History,
    /// `history` in the provider's format.
    conversation: Conversation,
    window: Window,
    spent: Spent,
    /// For the model, before its next request.
    notes: Vec<String>,
    has_named_committed_secrets: bool,
}

pub struct Status {
    pub model: String,
    pub mode: Mode,
    pub sandbox: Kind,
    pub context_tokens: u64,
    pub window: Option<u64>,
    /// Since this process opened the chat.
    pub spent: Spent,
}

impl Session {
    /// Starts a new chat, or goes on with `resumed`.
    pub fn open(setup: Setup, resumed: Option<Chat>) -> Result<Self> {
        let tools = setup.bench.as_ref().map(tools::offered).unwrap_or_default();
        let mut session = Self {
            conversation: conversation(&setup.model, &tools, &History::default()),
            window: Window::new(setup.settings.context_window),
            history: History::default(),
            transcript: None,
            spent: Spent::default(),
            notes: Vec::new(),
            has_named_committed_secrets: false,
            setup,
            tools,
        };
        session.set_mode(session.setup.settings.mode)?;
        if resumed.is_some() {
            session.switch_to(resumed)?;
        }
        Ok(session)
    }

    /// Leaves this chat for another, or with `None` for a new one. Its jobs end.
    pub fn switch_to(&mut self, chat: Option<Chat>) -> Result<()> {
        if chat.as_ref().is_some_and(|chat| Some(chat.id()) == self.id()) {
            return Ok(());
        }
        let mut history = History::default();
        let resume = |chat| Transcript::resume(chat, |record| history.apply(&record));
        self.transcript = chat.map(resume).transpose()?;
        if let Some(bench) = &mut self.setup.bench {
            bench.jobs.stop_all();
            bench.folders_met.clear();
            bench.known_files = std::mem::take(&mut history.known_files);
        }
        (self.history, self.spent) = (history, Spent::default());
        self.encode_history();
        Ok(())
    }

    /// Sends `input`, and runs the model's calls until it is done.
    pub fn turn(&mut self, input: Input, listen: Listener) -> Result<()> {
        let label = input.prompt.clone();
        Turn::run(self, &label, listen, |turn| turn.answer(input))
    }

    /// Puts a pending approval to the person, and goes on with the turn that it stopped.
    pub fn finish_pending(&mut self, id: &str, listen: Listener) -> Result<()> {
        self.history.pending(id)?;
        let label = self.history.task.clone();
        Turn::run(self, &label, listen, |turn| turn.proceed())
    }

    /// Runs a command that the person typed. The model sees it with the next prompt.
    pub fn run_for_person(&mut self, command: &str, listen: Listener) -> Result<()> {
        Turn::run(self, &format!("!{command}"), listen, |turn| turn.run_for_person(command))
    }

    pub fn compact(&mut self, listen: Listener) -> Result<()> {
        Turn::run(self, "/compact", listen, |turn| match turn.compact()? {
            true => Ok(()),
            false => turn.notice("The chat is already as short as it can be."),
        })
    }

    pub fn set_mode(&mut self, mode: Mode) -> Result<()> {
        let Setup { settings, bench, .. } = &mut self.setup;
        let refuse = |why: &str| Exit::Denied.error(format!("{} mode {why}", mode.name()));
        if settings.machine.max_mode.is_some_and(|cap| mode > cap) {
            return Err(refuse("is not allowed by this machine's policy"));
        }
        if let Some(bench) = bench {
            if mode > Mode::Supervised && settings.sandbox == Kind::None {
                let hint = "Use --mode supervised, or leave out --sandbox none.";
                return Err(refuse("needs a kernel sandbox").hint(hint));
            }
            bench.judge.mode = mode;
        }
        settings.mode = mode;
        Ok(())
    }

    pub fn set_model(&mut self, model: Model) {
        self.setup.model = model;
        self.window = Window::new(self.setup.settings.context_window);
        self.encode_history();
    }

    /// `None` until the first turn.
    pub fn id(&self) -> Option<&str> {
        self.transcript.as_ref().map(Transcript::id)
    }

    /// The project, its tree and the jobs.
    pub fn bench(&mut self) -> Result<&mut Workbench> {
        self.setup.bench.as_mut().ok_or_else(|| Exit::Usage.error("this chat has no tools"))
    }

    pub fn chats(&self) -> Result<Chats> {
        Chats::open(&self.setup.state, &self.setup.root)
    }

    pub fn status(&self) -> Status {
        let Setup { settings, model, bench, .. } = &self.setup;
        Status {
            model: model.endpoint().model.clone(),
            mode: settings.mode,
            sandbox: bench.as_ref().map_or(settings.sandbox, Workbench::sandbox_kind),
            context_tokens: self.window.used(&self.conversation),
            window: self.window.known(),
            spent: self.spent,
        }
    }

    fn encode_history(&mut self) {
        self.conversation = conversation(&self.setup.model, &self.tools, &self.history);
    }
}

fn conversation(model: &Model, tools: &[Tool], history: &History) -> Conversation {
    let specs: Vec<ToolSpec> = tools.iter().map(|tool| tool.spec.clone()).collect();
    let system = if tools.is_empty() { prompt::WITHOUT_TOOLS } else { prompt::SYSTEM };
    let mut conversation = Conversation::new(model, system, &specs);
    history.messages.iter().for_each(|message| conversation.push(message));
    conversation
}
