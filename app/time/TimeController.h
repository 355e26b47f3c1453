#pragma once

#include "app/document/QueryRunner.h"
#include "app/time/TypedTime.h"

#include <QCoreApplication>

class QMenu;
class QStatusBar;

namespace unspool {

class NoticeBar;
class PacketPanel;
class TimeDialog;
class Workspace;
struct Inspection;

/// The packets' time in the window: Use as Time, the time column's menu, the strip's times, and going to a time.
class TimeController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::TimeController)

public:
    TimeController(Document& document, Inspection& inspection, Workspace& workspace, PacketPanel& packets,
                   NoticeBar& notices, QStatusBar& status, QMenu& view, QObject* parent);

    /// Selects the listed packet with the earliest time from then on. Returns why there can be none, if that is so.
    QString goTo(const TypedTime& time);

private:
    void addActions(QMenu& view);
    /// The setting in force, or one that makes seconds of a term.
    TimeSetting proposalFor(const QString& term) const;
    void ask(const QString& term);
    void preview(TimeDialog& dialog);
    void updateNotice();
    void sampleStream();

    Document& m_document;
    Inspection& m_inspection;
    PacketPanel& m_packets;
    NoticeBar& m_notices;
    QStatusBar& m_status;
    std::weak_ptr<const StreamIndex> m_sampled;
    bool m_isSampling = false;
    Worker m_sampler;
    Worker m_previewer;
    QueryRunner m_finder;
};

} // namespace unspool
