//! How independent jobs are run. The library starts no thread: a client that has threads lends them.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Calls a job once with each number below a count, in any order, and returns when all are done.
#[derive(Clone, Copy)]
pub struct Executor(pub fn(usize, &(dyn Fn(usize) + Sync)));

impl Default for Executor {
    fn default() -> Executor {
        Executor(|count, job| (0..count).for_each(job))
    }
}

impl Executor {
    /// The result of the job for each number below `count`, in order.
    pub fn map<T: Send>(self, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let slots: Vec<_> = (0..count).map(|_| Mutex::new(None)).collect();
        (self.0)(count, &|index| {
            let result = job(index);
            *slots[index].lock().expect("a slot has one writer") = Some(result);
        });
        slots.into_iter().map(|slot| slot.into_inner().ok().flatten().expect("every job has run")).collect()
    }

    /// As [`Executor::map`], but it ends with the error of the lowest number. Jobs after that one may be skipped.
    pub fn try_map<T: Send, E: Send>(
        self,
        count: usize,
        job: impl Fn(usize) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, E> {
        let first_error = AtomicUsize::new(usize::MAX);
        let results = self.map(count, |index| {
            let result = (index < first_error.load(Ordering::Relaxed)).then(|| job(index))?;
            if result.is_err() {
                first_error.fetch_min(index, Ordering::Relaxed);
            }
            Some(result)
        });
        results.into_iter().flatten().collect()
    }
}
