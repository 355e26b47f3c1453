#pragma once

#include "decoder/schema/Diagnostic.h"

#include <QStringView>

#include <algorithm>

namespace unspool {

/// Turns offsets in a text into lines and columns. Fast for offsets that come in order.
class LineCounter {
public:
    LineCounter(QStringView text, u32 file) : m_text(text), m_file(file) {}

    Location locate(qsizetype offset)
    {
        offset = std::min(offset, m_text.size());
        if (offset < m_lineStart)
            *this = LineCounter(m_text, m_file);
        while (m_nextLineStart <= offset) {
            ++m_line;
            m_lineStart = m_nextLineStart;
            const qsizetype end = m_text.indexOf(u'\n', m_lineStart);
            m_nextLineStart = (end < 0 ? m_text.size() : end) + 1;
        }
        return {m_line, static_cast<u32>(offset - m_lineStart + 1), m_file};
    }

private:
    QStringView m_text;
    u32 m_file;
    u32 m_line = 0;
    qsizetype m_lineStart = 0;
    qsizetype m_nextLineStart = 0;
};

} // namespace unspool
