//! The threads that a world may use. It has none unless the host asks.

use crate::base::error::{Result, ensure};
use crate::base::limits;

#[derive(Clone, Debug, Default)]
pub(crate) struct Pool {
    #[cfg(feature = "threads")]
    workers: Option<std::sync::Arc<Workers>>,
}

#[cfg(feature = "threads")]
#[derive(Debug)]
struct Workers {
    pool: Option<rayon_core::ThreadPool>,
    threads: Vec<std::thread::JoinHandle<()>>,
}

/// Waits for the threads to end, since the host may unload the library next.
#[cfg(feature = "threads")]
impl Drop for Workers {
    fn drop(&mut self) {
        self.pool = None;
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}

impl Pool {
    /// A pool of `threads`. With 1, all work stays on the calling thread.
    pub fn new(threads: u32) -> Result<Self> {
        ensure!(threads > 0, Invalid, "threads must be at least 1");
        ensure!(threads <= limits::THREADS, Limit, "threads must be at most {}", limits::THREADS);
        if threads == 1 { Ok(Self::default()) } else { Self::spawn(threads) }
    }

    #[cfg(feature = "threads")]
    fn spawn(threads: u32) -> Result<Self> {
        let mut workers = Workers { pool: None, threads: Vec::new() };
        let start = |worker: rayon_core::ThreadBuilder| {
            let named = std::thread::Builder::new().name(format!("beliefpath {}", worker.index()));
            named.spawn(|| worker.run()).map(|thread| workers.threads.push(thread))
        };
        let builder = rayon_core::ThreadPoolBuilder::new().num_threads(threads as usize);
        workers.pool = Some(builder.spawn_handler(start).build().map_err(|cause| {
            crate::base::error::Error::new(
                crate::base::error::ErrorKind::State,
                format!("cannot start threads: {cause}"),
            )
        })?);
        Ok(Self { workers: Some(workers.into()) })
    }

    #[cfg(not(feature = "threads"))]
    fn spawn(_: u32) -> Result<Self> {
        let text = "more than one thread needs the cargo feature `threads`";
        Err(crate::base::error::Error::new(crate::base::error::ErrorKind::Invalid, text))
    }

    pub fn threads(&self) -> usize {
        #[cfg(feature = "threads")]
        if let Some(workers) = &self.workers {
            return workers.threads.len();
        }
        1
    }

    /// Calls `task` with each number below `count`, in any order, and waits for all.
    pub fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        #[cfg(feature = "threads")]
        if let Some(workers) =
            self.workers.as_ref().and_then(|it| it.pool.as_ref()).filter(|_| count > 1)
        {
            use std::sync::atomic::{AtomicUsize, Ordering};
            let next = AtomicUsize::new(0);
            workers.broadcast(|_| {
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                numbers.take_while(|&number| number < count).for_each(task);
            });
            return;
        }
        (0..count).for_each(task);
    }
}
