// Qt's own locks are invisible to ThreadSanitizer unless Qt is built with it. These wrappers, which the
// linker puts around Qt's functions, tell it where Qt hands work to a thread and results back, and no more:
// two jobs, or a job and the thread that goes on after starting it, stay unordered.

#include <QFutureInterface>
#include <QThreadPool>

extern "C" void __tsan_acquire(void* address);
extern "C" void __tsan_release(void* address);

// CMakeLists.txt reads the symbols to wrap from this file.
#define WRAP(Result, name, symbol, ...)                                                                      \
    Result real_##name(__VA_ARGS__) asm("__real_" symbol);                                                   \
    Result wrapped_##name(__VA_ARGS__) asm("__wrap_" symbol);                                                \
    Result wrapped_##name(__VA_ARGS__)

namespace {

// The engine of QtConcurrent's maps that this thread works for. Its address stands for the work, and the
// next one for the results.
thread_local char* currentEngine = nullptr;

class AnnotatedJob : public QRunnable {
public:
    AnnotatedJob(QThreadPool* pool, QRunnable* job) : pool_(pool), job_(job) {}

    void run() override {
        __tsan_acquire(this);
        const bool isOwned = job_->autoDelete();
        job_->run();
        if (isOwned)
            delete job_;
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    QRunnable* job_;
};

class AnnotatedCall : public QtPrivate::QSlotObjectBase {
public:
    AnnotatedCall(QSlotObjectBase* call, void* end) : QSlotObjectBase(relay), call_(call), end_(end) {}

private:
    static void relay(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool*) {
        __tsan_acquire(base);
        auto* self = static_cast<AnnotatedCall*>(base);
        if (operation == Call) {
            self->call_->call(receiver, arguments);
            __tsan_release(self->end_);
        } else if (operation == Destroy) {
            self->call_->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* call_;
    void* end_;
};

} // namespace

WRAP(
    bool, invoke,
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE",
    QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type, qsizetype count,
    const void* values, const void* names, const void* types) {
    QtPrivate::QSlotObjectBase* annotated = new AnnotatedCall(call, receiver);
    __tsan_release(annotated);
    const bool isTaken = real_invoke(receiver, annotated, type, count, values, names, types);
    if (type == Qt::BlockingQueuedConnection)
        __tsan_acquire(receiver);
    return isTaken;
}

WRAP(void, startThread, "_ZN7QThread5startENS_8PriorityE", QThread* thread, QThread::Priority priority) {
    QObject::connect(thread, &QThread::finished, [thread] { __tsan_release(thread); });
    real_startThread(thread, priority);
}

WRAP(bool, waitForThread, "_ZN7QThread4waitE14QDeadlineTimer", QThread* thread, QDeadlineTimer limit) {
    const bool hasEnded = real_waitForThread(thread, limit);
    __tsan_acquire(thread);
    return hasEnded;
}

WRAP(void, start, "_ZN11QThreadPool5startEP9QRunnablei", QThreadPool* pool, QRunnable* job, int priority) {
    auto* annotated = new AnnotatedJob(pool, job);
    __tsan_release(annotated);
    __tsan_release(job);
    real_start(pool, annotated, priority);
}

// A pool waits for its jobs before it is destroyed.
WRAP(void, makePool, "_ZN11QThreadPoolC1EP7QObject", QThreadPool* pool, QObject* parent) {
    real_makePool(pool, parent);
    QObject::connect(pool, &QObject::destroyed, [pool] { __tsan_acquire(pool); });
}

WRAP(bool, waitForDone, "_ZN11QThreadPool11waitForDoneE14QDeadlineTimer", QThreadPool* pool,
     QDeadlineTimer limit) {
    const bool isDone = real_waitForDone(pool, limit);
    __tsan_acquire(pool);
    return isDone;
}

WRAP(void, runEngine, "_ZN12QtConcurrent16ThreadEngineBase3runEv", char* engine) {
    __tsan_acquire(engine);
    char* outer = std::exchange(currentEngine, engine);
    real_runEngine(engine);
    currentEngine = outer;
}

// A worker asks this after each batch of items, the last included.
WRAP(bool, isCanceled, "_ZN12QtConcurrent16ThreadEngineBase10isCanceledEv", char* engine) {
    __tsan_release(engine + 1);
    return real_isCanceled(engine);
}

WRAP(void, reportFinished, "_ZN20QFutureInterfaceBase14reportFinishedEv", QFutureInterfaceBase* future) {
    if (currentEngine)
        __tsan_acquire(currentEngine + 1);
    __tsan_release(&future->mutex());
    real_reportFinished(future);
}

WRAP(void, waitForResult, "_ZN20QFutureInterfaceBase13waitForResultEi", QFutureInterfaceBase* future,
     int index) {
    real_waitForResult(future, index);
    __tsan_acquire(&future->mutex());
}

WRAP(void, waitForFinished, "_ZN20QFutureInterfaceBase15waitForFinishedEv", QFutureInterfaceBase* future) {
    real_waitForFinished(future);
    __tsan_acquire(&future->mutex());
}

// Whoever lets go of a future last frees its results.
WRAP(bool, letGo, "_ZNK20QFutureInterfaceBase6derefTEv", const QFutureInterfaceBase* future) {
    void* const count = reinterpret_cast<char*>(&future->mutex()) + 1;
    __tsan_release(count);
    const bool isStillHeld = real_letGo(future);
    if (!isStillHeld)
        __tsan_acquire(count);
    return isStillHeld;
}
