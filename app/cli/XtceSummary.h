#pragma once

#include "decoder/query/ApidReport.h"

#include <QJsonObject>

#include <memory>

namespace unspool::cli {

/// What `decode` adds for an XTCE schema: unused bytes and, under CCSDS framing, each APID's packets and jumps.
class XtceSummary {
public:
    explicit XtceSummary(const Layout& layout);

    /// Null where there is nothing to count.
    BatchConsumer* consumer() const { return m_apids.get(); }

    void addTo(QJsonObject& object, const DecodeResult& result) const;
    /// Empty for a native schema.
    QString text(const DecodeResult& result) const;

private:
    std::unique_ptr<ApidReport> m_apids;
};

} // namespace unspool::cli
