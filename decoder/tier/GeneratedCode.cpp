#include "decoder/tier/GeneratedCode.h"

#include "decoder/index/DiskCache.h"
#include "decoder/platform/FileStamp.h"
#include "decoder/platform/Module.h"
#include "decoder/platform/UserCache.h"
#include "decoder/tier/Request.h"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace unspool {
namespace {

// Neither has a destructor, which could run while a thread still needs it.
std::atomic<u32> busyThreads = 0;
/// Plans are compiled one at a time, so that a row of edits takes one core and most of them are passed over.
std::mutex compiling;

Error cannotGenerate(const Message& reason)
{
    return Error(Message(UNSPOOL_TEXT("Decoder", "Code cannot be generated: %1"), reason));
}

/// The module that holds LLVM. It is loaded by the first call of one of its functions.
class CompilerModule {
public:
    CompilerModule()
    {
        const std::optional<FileStamp> stamp = stampOf(m_path);
        if (!stamp) {
            throw cannotGenerate(Message(
                UNSPOOL_TEXT("Decoder", "the module %1 is missing. Install or unpack the unspool-generated package of "
                                        "this version."),
                m_path));
        }
        m_identity = UNSPOOL_VERSION " " + std::to_string(stamp->size) + ' ' + std::to_string(stamp->modifiedSeconds);
    }

    const std::string& identity() const { return m_identity; }

    std::string compile(const Specialization& request) const
    {
        std::string code;
        function<decltype(unspoolCompile)>("unspoolCompile")(request, code);
        return code;
    }

    std::unique_ptr<LoadedCode> load(const std::string& code) const
    {
        return std::unique_ptr<LoadedCode>(function<decltype(unspoolLoad)>("unspoolLoad")(code));
    }

private:
    template <class Function>
    Function* function(const char* name) const
    {
        return reinterpret_cast<Function*>(moduleFunction(m_path, name));
    }

    std::string m_path = modulePath("generated");
    std::string m_identity;
};

} // namespace

GeneratedCode::GeneratedCode(const std::shared_ptr<const Plan>& plan, CodeTarget target)
    : m_plan(plan), m_target(std::move(target))
{
}

void GeneratedCode::request(Effort effort)
{
    const std::lock_guard lock(m_mutex);
    if (effort <= m_wanted || m_ended)
        return;
    m_wanted = effort;
    if (m_working)
        return;
    const std::filesystem::path caches = userCacheFolder();
    try {
        std::thread([self = shared_from_this(), folder = caches.empty() ? caches : caches / "code"] {
            self->work(folder);
        }).detach();
        m_working = true;
        ++busyThreads;
    } catch (const std::system_error& error) {
        m_state.failure = cannotGenerate(Message::verbatim(error.what())).message();
        m_ended = true;
    }
}

void GeneratedCode::await(const std::stop_token& stop)
{
    request(Effort::Compile);
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, stop, [&] { return m_ended.load(); });
}

void GeneratedCode::work(const std::string& cacheFolder)
{
    std::unique_lock lock(m_mutex);
    while (!m_ended && m_made < m_wanted) {
        const Effort effort = m_made = m_wanted;
        lock.unlock();
        bool ended = true;
        try {
            ended = obtain(effort, cacheFolder);
        } catch (const Error& error) {
            m_state = {.failure = error.message()};
        } catch (const std::exception& error) {
            m_state = {.failure = cannotGenerate(Message::verbatim(error.what())).message()};
        }
        lock.lock();
        m_ended = ended;
    }
    m_working = false;
    --busyThreads;
    m_changed.notify_all();
}

/// False if the effort was not enough, or the plan is gone.
bool GeneratedCode::obtain(Effort effort, const std::string& cacheFolder)
{
    if (m_target.rules.empty())
        throw cannotGenerate(Message(UNSPOOL_TEXT("Decoder", "this build was made without clang 19 and LLVM 19.")));
    const CompilerModule compiler;
    std::unique_lock turn(compiling, std::defer_lock);
    if (effort == Effort::Compile)
        turn.lock();
    const auto begin = std::chrono::steady_clock::now();
    Specialization request;
    if (const std::shared_ptr<const Plan> plan = m_plan.lock())
        request = requestFor(*plan, m_target.table ? m_target.table(*plan) : std::string());
    else
        return false;
    request.rules = m_target.rules;
    request.gpu = m_target.gpu;

    const DiskCache cache(cacheFolder);
    const std::string key = compiler.identity() + '\n' + m_target.identity() + '\n' + flatten(request);
    std::optional<std::string> code = cache.find(key);
    if (!code && effort != Effort::Compile)
        return false;
    if (!code) {
        code = compiler.compile(request);
        if (m_target.assemble)
            code = m_target.assemble(*code);
        cache.store(key, *code);
    }
    m_code = m_target.load ? m_target.load(*code) : compiler.load(*code);
    for (const char* name : m_target.functions)
        m_state.functions.push_back(m_code->function(name));
    m_state.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count();
    return true;
}

int leaveWithoutCompiler(int status)
{
    if (busyThreads != 0) {
        std::fflush(nullptr);
        std::_Exit(status);
    }
    return status;
}

} // namespace unspool
