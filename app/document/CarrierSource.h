#pragma once

#include "app/document/StreamSource.h"
#include "decoder/source/Recognition.h"

namespace unspool {

/// What the user has said about a recording's carriers, as `--via` and `--framing unit` do.
struct CarrierChoice {
    std::optional<Chain> chain; ///< Without one they are recognised.
    bool unitFraming = false;

    bool operator==(const CarrierChoice&) const = default;
};

/// Turns the open files into the stream to decode: it recognises their carriers and unwraps them, in the background.
class CarrierSource : public QObject {
    Q_OBJECT

public:
    using Change = StreamSource::Change;

    /// What update() works from.
    struct Request {
        StreamSource::Parts parts;        ///< None closes it.
        std::shared_ptr<const Plan> plan; ///< May be null.
        QString schema;                   ///< Its path. Carriers that were recognised outlast the edits of one schema.
        UnwrapOptions options;            ///< Its threads, its memory and whether the file grows.
    };

    /// A file that is longer is first shown by its head.
    static constexpr u64 kLongestWithoutHead = 16 * kMiB;

    CarrierSource();

    const CarrierChoice& choice() const { return m_choice; }
    void setChoice(const CarrierChoice& choice);

    /// Comes before update() where the files are not those of the last one.
    void followFiles(Change change);
    /// Leads to unwrapped() or failed(), unless there are no files.
    void update(const Request& request);
    void cancel();
    bool isBusy() const { return m_worker.isBusy(); }
    /// From update() until the whole stream is there.
    bool isUnwrapping() const { return m_unwrapping; }

    /// The carriers in force, and those that would fit. Only recognition gives a warning.
    const Recognition& found() const { return m_found; }
    /// The chain that was chosen when that was found.
    const std::optional<Chain>& foundFor() const { return m_foundFor; }
    /// Null until there is one under the carriers in force.
    const std::shared_ptr<const Stream>& stream() const { return m_stream; }
    /// Whether a stream is only the start of the recording, which stands in until all of it is unwrapped.
    bool isHead(const std::shared_ptr<const Stream>& stream) const { return stream && stream == m_head.lock(); }
    /// What it took to make stream() from the files, or from the stream before it.
    double seconds() const { return m_seconds; }

signals:
    /// The receiver calls update().
    void choiceChanged();
    void foundChanged();
    void streamChanged(unspool::StreamSource::Change change);
    void progressed(double share);
    /// stream() is the one for the last update(), or its head. With `extends` it starts with the one before.
    void unwrapped(bool extends);
    void failed(const unspool::Message& why);

private:
    struct Work;

    void work(const Request& request, const std::optional<Chain>& chosen, u64 filesNumber, const Worker::Job& job);
    void takeChain(const Recognition& found);
    void takeStream(std::shared_ptr<const Stream> stream, bool extends);
    void dropStream();

    CarrierChoice m_choice;
    Recognition m_found;
    std::optional<Chain> m_foundFor;
    std::shared_ptr<const Stream> m_stream;
    std::weak_ptr<const Stream> m_head;
    double m_seconds = 0;
    bool m_unwrapping = false;
    u64 m_filesNumber = 0;        ///< Counts the changes of the files, but not their growth.
    std::shared_ptr<Work> m_work; ///< Only the worker's thread touches what it points to.
    Worker m_worker;
};

} // namespace unspool
