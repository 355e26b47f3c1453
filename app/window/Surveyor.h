#pragma once

#include "app/document/Worker.h"

namespace unspool {

class Document;
class ProblemPanel;
class StreamStrip;

/// Works out in the background what the strip and the problems panel show.
class Surveyor : public QObject {
public:
    Surveyor(const Document& document, StreamStrip& strip, ProblemPanel& problems, QObject* parent);

    bool isBusy() const { return m_mapping || m_grouper.isBusy(); }

private:
    void map();
    void groupProblems();

    const Document& m_document;
    StreamStrip& m_strip;
    ProblemPanel& m_problems;
    bool m_mapping = false;
    Worker m_mapper;
    Worker m_grouper;
};

} // namespace unspool
