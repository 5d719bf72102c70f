//! Work on a background thread, with its result coming back over a channel.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use crate::cancel::Cancel;

/// Wakes the window, so that it polls for results.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A job panicked, or its thread would not start.
#[derive(Debug, thiserror::Error)]
#[error("a fault inside Ninefold stopped it ({0})")]
pub struct Crash(String);

enum Message<T> {
    Interim(T),
    Last(Result<T, Crash>),
}

/// A place for one job at a time.
///
/// Each job has its own thread and its own channel. Starting the next one, stopping it or dropping
/// the task cancels the job and closes its channel, so a stale result has nowhere to arrive.
pub struct Task<T> {
    wake: Wake,
    running: Option<Running<T>>,
}

struct Running<T> {
    messages: Receiver<Message<T>>,
    cancel: Cancel,
    started: Instant,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The job's end of a [`Task`].
pub struct Job<T> {
    pub cancel: Cancel,
    messages: SyncSender<Message<T>>,
    wake: Wake,
}

impl<T> Job<T> {
    /// Offers an interim result. It is skipped if the last one has not been collected.
    pub fn report(&self, value: T) {
        if self.messages.try_send(Message::Interim(value)).is_ok() {
            (self.wake)();
        }
    }

    fn finish(&self, result: Result<T, Crash>) {
        if self.messages.send(Message::Last(result)).is_ok() {
            (self.wake)();
        }
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn new(wake: &Wake) -> Self {
        Self { wake: Arc::clone(wake), running: None }
    }

    pub fn start(&mut self, work: impl FnOnce(&Job<T>) -> T + Send + 'static) {
        let (sender, messages) = mpsc::sync_channel(1);
        let cancel = Cancel::new();
        let job = Arc::new(Job {
            cancel: cancel.clone(),
            messages: sender,
            wake: Arc::clone(&self.wake),
        });
        self.running = Some(Running { messages, cancel, started: Instant::now() });
        let spawned = std::thread::Builder::new().spawn({
            let job = Arc::clone(&job);
            move || {
                job.finish(
                    panic::catch_unwind(AssertUnwindSafe(|| work(&job))).map_err(Crash::from),
                )
            }
        });
        if let Err(error) = spawned {
            job.finish(Err(Crash(error.to_string())));
        }
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn started(&self) -> Option<Instant> {
        self.running.as_ref().map(|running| running.started)
    }

    /// The next result, if one has arrived.
    pub fn poll(&mut self) -> Option<Result<T, Crash>> {
        self.wait(Duration::ZERO)
    }

    /// The next result, if one arrives within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<Result<T, Crash>> {
        match self.running.as_ref()?.messages.recv_timeout(patience).ok()? {
            Message::Interim(value) => Some(Ok(value)),
            Message::Last(result) => {
                self.running = None;
                Some(result)
            }
        }
    }
}

impl Crash {
    pub fn into_cause(self) -> String {
        self.0
    }
}

impl From<Box<dyn Any + Send>> for Crash {
    fn from(panic: Box<dyn Any + Send>) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
        Self(text.unwrap_or("no details").to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn task() -> Task<u32> {
        Task::new(&(Arc::new(|| {}) as Wake))
    }

    #[test]
    fn a_replaced_job_is_cancelled_and_its_result_never_arrives() {
        let mut task = task();
        let (ended, first_has_ended) = mpsc::channel();
        task.start(move |job| {
            while !job.cancel.is_cancelled() {
                std::thread::yield_now();
            }
            job.report(1);
            ended.send(()).unwrap();
            1
        });
        task.start(move |_| {
            first_has_ended.recv().unwrap();
            2
        });
        assert_eq!(task.wait(Duration::MAX).unwrap().unwrap(), 2);
        assert!(task.poll().is_none() && !task.is_running());
    }

    #[test]
    fn a_panic_becomes_a_message() {
        let mut task = task();
        task.start(|_| panic!("out of {}", "cheese"));
        let crash = task.wait(Duration::MAX).unwrap().unwrap_err();
        assert!(crash.to_string().contains("out of cheese"), "{crash}");
    }
}
