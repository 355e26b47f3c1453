#pragma once

#include "app/document/Worker.h"
#include "decoder/base/Message.h"

namespace unspool {

class Document;
class PacketStore;
class ProblemPanel;
class StreamStrip;
class Workspace;
struct StreamIndex;
struct Violations;

/// Finds in the background what went out of limits, for the strip and the problems panel. It has a decoder of its own,
/// so that no filter or plot waits for it.
class LimitScanner : public QObject {
public:
    LimitScanner(const Document& document, const PacketStore& store, Workspace& workspace, StreamStrip& strip,
                 ProblemPanel& problems, QObject* parent);

private:
    void scan();
    void followStore();
    void show(std::shared_ptr<const Violations> violations, const Message& failure);

    const Document& m_document;
    const PacketStore& m_store;
    StreamStrip& m_strip;
    ProblemPanel& m_problems;
    std::shared_ptr<const StreamIndex> m_index; ///< Of the last scan that began.
    std::shared_ptr<const Violations> m_found;
    bool m_scanning = false;
    Worker m_worker;
};

} // namespace unspool
