#pragma once

#include "app/document/Worker.h"

namespace unspool {

class Document;
class ProblemPanel;
class StreamStrip;
class Workspace;
struct StreamIndex;

/// Works out in the background what the strip and the problems panel show.
class ProblemScanner : public QObject {
public:
    ProblemScanner(const Document& document, Workspace& workspace, StreamStrip& strip, ProblemPanel& problems,
                   QObject* parent);

private:
    void map();
    void groupProblems();

    const Document& m_document;
    StreamStrip& m_strip;
    ProblemPanel& m_problems;
    bool m_mapping = false;
    std::shared_ptr<const StreamIndex> m_grouping; ///< Whose problems are being grouped.
    Worker m_mapper;
    Worker m_grouper;
};

} // namespace unspool
