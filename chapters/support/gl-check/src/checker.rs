//! Runs the rules around each call, each draw and each frame.

use std::backtrace::Backtrace;
use std::mem;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};

use crate::call::Call;
use crate::draw::{self, Draw};
use crate::problem::Problem;
use crate::replay::SampleQuery;
use crate::report::{Level, Reporter};
use crate::rules::{self, CallCheck, Check, DrawCheck, Rule, context};
use crate::state::{self, Changes, State};
use crate::{gl, layer};

static DRAW_CHECKS: LazyLock<Vec<(&Rule, Changes, DrawCheck)>> = LazyLock::new(|| {
    let mut checks = Vec::new();
    for &rule in rules::ALL {
        for check in rule.checks {
            if let &Check::Draw(changes, check) = check {
                checks.push((rule, changes, check));
            }
        }
    }
    checks
});

pub enum Verdict {
    Forward,
    HoldBack,
    ReturnKeptError,
}

/// What to do for one function, worked out at its first call.
#[derive(Default)]
struct Plan {
    before: Vec<(&'static Rule, CallCheck)>,
    after: Vec<(&'static Rule, CallCheck)>,
    failed: Vec<(&'static Rule, CallCheck)>,
    decoder: Option<draw::Decoder>,
    tracker: Option<state::Tracker>,
    reads_error: bool,
}

#[derive(Default)]
pub struct Checker {
    pub probe: Option<fn() -> bool>,
    pub reporter: Arc<Mutex<Reporter>>,
    /// The error that the program's own `glGetError` has not collected yet.
    pub kept_error: u32,
    state: State,
    plans: Vec<Option<Plan>>,
    /// Problems that the end of the frame confirms or drops.
    suspicions: Vec<(&'static Rule, Problem, Backtrace)>,
    /// Whether a rule has already said what is wrong with the call in progress.
    call_explained: bool,
    watched_draw: Option<(Draw, SampleQuery)>,
}

impl Checker {
    pub fn reporter(&self) -> MutexGuard<'_, Reporter> {
        layer::lock(&self.reporter)
    }

    pub fn allow(&mut self, ids: &[&str]) {
        let known = |id: &&str| match rules::ALL.iter().find(|rule| rule.id == *id) {
            Some(rule) => rule.id,
            None => panic!("gl-check has no rule `{id}`"),
        };
        let allowed = ids.iter().map(known).collect();
        self.reporter().allowed = allowed;
        self.state.changes = state::EVERYTHING;
    }

    pub fn restart(&mut self) {
        self.reporter().printed.clear();
        self.suspicions.clear();
        self.state.restart();
    }

    pub fn before(&mut self, index: usize, call: &Call, driver_has_it: bool) -> Verdict {
        self.call_explained = false;
        let has_context = match self.probe {
            Some(is_current) => is_current(),
            None => true,
        };
        if !has_context || (self.state.version == 0 && !self.start()) {
            self.raise(&context::NO_CONTEXT, context::without_context(call));
            return Verdict::HoldBack;
        }
        if !driver_has_it {
            self.raise(&context::MISSING_FUNCTION, context::missing(call));
            return Verdict::HoldBack;
        }
        // The plan is lent out, so that `self` stays free for the checks.
        let plan = self.take_plan(index);
        let verdict = if plan.reads_error {
            Verdict::ReturnKeptError
        } else if self.run(&plan.before, call) && self.check_draws(plan.decoder, call) {
            Verdict::Forward
        } else {
            Verdict::HoldBack
        };
        self.plans[index] = Some(plan);
        verdict
    }

    pub fn after(&mut self, index: usize, call: &Call) {
        let error = self.keep_error();
        if let Some((draw, query)) = self.watched_draw.take() {
            let visible = query.end();
            if error == gl::NO_ERROR {
                self.look_at(&draw, visible);
            }
        }
        let plan = self.take_plan(index);
        if error == gl::NO_ERROR {
            if let Some(track) = plan.tracker {
                track(&mut self.state, call);
            }
            self.run(&plan.after, call);
        } else {
            self.state.note_failure(call, error);
            for &(rule, check) in &plan.failed {
                if !self.call_explained {
                    self.run(&[(rule, check)], call);
                }
            }
        }
        self.plans[index] = Some(plan);
        self.state.calls += 1;
    }

    pub fn end_frame(&mut self, size: [i32; 2]) {
        self.state.frame.size = size;
        for rule in rules::ALL {
            for check in rule.checks {
                if let Check::FrameEnd(check) = check
                    && let Some(problem) = check(&self.state)
                {
                    self.reporter().report(rule, problem, None);
                }
            }
        }
        for (rule, mut problem, backtrace) in mem::take(&mut self.suspicions) {
            if problem.condition.take().is_some_and(|c| c(&self.state)) {
                self.state.frame.explained = true;
                self.reporter().report(rule, problem, Some(&backtrace));
            }
        }
        self.state.next_frame();
    }

    /// Meets the context at the first call. Returns whether there is one.
    fn start(&mut self) -> bool {
        if !self.state.meet_context() {
            return false;
        }
        self.keep_error();
        self.plans.resize_with(gl::FUNCTIONS.len(), || None);
        if let Some(problem) = context::too_old(&self.state) {
            self.raise(&context::OLD_CONTEXT, problem);
        }
        true
    }

    /// Takes the driver's error, and keeps the first one for the program as the driver would.
    fn keep_error(&mut self) -> u32 {
        let error = unsafe { gl::GetError() };
        if self.kept_error == gl::NO_ERROR {
            self.kept_error = error;
        }
        error
    }

    fn take_plan(&mut self, index: usize) -> Plan {
        match self.plans[index].take() {
            Some(plan) => plan,
            None => Plan::new(&gl::FUNCTIONS[index]),
        }
    }

    /// Returns whether the call may go on to the driver.
    fn run(&mut self, checks: &[(&'static Rule, CallCheck)], call: &Call) -> bool {
        let mut rest = checks;
        while let [(rule, check), later @ ..] = rest {
            if let Some(problem) = check(&self.state, call)
                && !self.raise(rule, problem)
            {
                return false;
            }
            rest = later;
        }
        true
    }

    /// Returns whether the call may go on to the driver.
    fn check_draws(&mut self, decoder: Option<draw::Decoder>, call: &Call) -> bool {
        let (Some(decode), false) = (decoder, self.state.untracked) else {
            return true;
        };
        let (mut count, mut last) = (0, None);
        while let Some(draw) = decode(call, count) {
            let changes = self.state.prepare_draw(&draw);
            let mut checks = &DRAW_CHECKS[..];
            while let &[(rule, watched, check), ref later @ ..] = checks {
                if watched & changes != 0
                    && let Some(problem) = check(&self.state, &draw)
                    && !self.raise(rule, problem)
                {
                    // The changes stay marked, so the same draw is held back next time too.
                    return false;
                }
                checks = later;
            }
            self.state.finish_draw();
            (count, last) = (count + 1, Some(draw));
        }
        // Mesa's software driver compiles a shader once more for draws outside a query. Watching
        // the program's other draws too keeps that wait out of the first frame after a save.
        let program = self.state.program.as_ref().map(|program| program.name);
        let was_watched = program.is_some() && program == self.state.frame.watched_program;
        if self.state.wants_proof_of_picture() || (was_watched && self.state.may_replay()) {
            self.state.frame.watched_program = program;
            match last {
                Some(draw) if count == 1 => self.watched_draw = Some((draw, SampleQuery::begin())),
                _ => self.state.frame.has_picture = true,
            }
        }
        true
    }

    /// Works out why a draw left no mark, while the state that it ran with is still there.
    fn look_at(&mut self, draw: &Draw, visible: bool) {
        self.state.frame.has_picture |= visible;
        if !self.state.wants_proof_of_picture()
            || mem::replace(&mut self.state.frame.diagnosed, true)
        {
            return;
        }
        for rule in rules::ALL {
            for check in rule.checks {
                if let Check::Invisible(check) = check
                    && let Some(problem) = check(&self.state, draw)
                {
                    let is_empty =
                        |s: &State| s.wants_proof_of_picture() && state::has_room(s.frame.size);
                    self.raise(rule, problem.only_if(is_empty));
                    return;
                }
            }
        }
    }

    /// Reports a problem now, or at the end of the frame. Returns whether the call may go on.
    fn raise(&mut self, rule: &'static Rule, problem: Problem) -> bool {
        let may_go_on = !problem.holds_back;
        if problem.condition.is_none() {
            self.call_explained |= rule.level == Level::Error;
            self.state.frame.explained |= rule.level != Level::Note;
            self.reporter().report_here(rule, problem);
        } else if self.reporter().is_new(rule, &problem) {
            self.suspicions.retain(|(_, earlier, _)| earlier.headline != problem.headline);
            let backtrace = Backtrace::force_capture();
            self.suspicions.push((rule, problem, backtrace));
        }
        may_go_on
    }
}

impl Plan {
    fn new(function: &gl::Function) -> Self {
        let mut plan = Self {
            decoder: draw::decoder(function.name),
            tracker: state::tracker(function),
            reads_error: function.name == "GetError",
            ..Self::default()
        };
        for &rule in rules::ALL {
            for check in rule.checks {
                let (list, calls, check) = match *check {
                    Check::Before(calls, check) => (&mut plan.before, calls, check),
                    Check::After(calls, check) => (&mut plan.after, calls, check),
                    Check::Failed(calls, check) => (&mut plan.failed, calls, check),
                    _ => continue,
                };
                if calls.include(function) {
                    list.push((rule, check));
                }
            }
        }
        plan
    }
}
