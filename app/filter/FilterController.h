#pragma once

#include "app/document/QueryRunner.h"
#include "widgets/model/ViewFilter.h"

#include <QCoreApplication>
#include <QTimer>

class QStatusBar;

namespace unspool {

class FilterBar;
class PacketPanel;
class Settings;
class Workspace;
struct Inspection;

/// Answers the filter bar and the packet list's sort, and keeps the answers up to date with the document.
class FilterController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::FilterController)

public:
    FilterController(Document& document, Inspection& inspection, Workspace& workspace, Settings& settings,
                     PacketPanel& packets, QStatusBar& status, QObject* parent);

    /// These go to the next such packet of the stream that the filter lets through.
    void goToSameKind(bool backwards);
    void goToMarked(bool backwards);
    void goToStepBack(bool backwards);

private:
    void connectBar();
    void followText();
    void join(const QString& condition, ViewFilter::Join how);
    void submit();
    void remember();
    QuerySource source() const;
    bool checkText();
    bool compiles(const QString& filter) const;

    void apply();
    void applyAgain();
    void askFilter(const QString& text);
    void askListing();
    void stopFilter(const QString& why);
    void stopListing(const QString& why);
    void stop();
    void goToMatch(const std::string& condition, bool backwards, const QString& otherwise);

    void followBusy();
    void updateBar();
    QString outcome() const;

    Document& m_document;
    Inspection& m_inspection;
    Settings& m_settings;
    PacketPanel& m_packets;
    FilterBar& m_bar;
    QStatusBar& m_status;
    QString m_asked;      ///< The last text that compiled.
    QString m_textError;  ///< Why the bar's text does not compile.
    QString m_stopReason; ///< Why it has no answer although it does.
    QString m_sortError;
    QString m_mixed; ///< The structure whose items the filter in force mixes.
    /// What the structure that is shown as rows stands for in a plan, or why it stands for nothing.
    struct Rows {
        std::shared_ptr<const Plan> plan;
        QString structure;
        std::shared_ptr<const StructureRows> each;
        QString error;
    };
    mutable Rows m_rows;
    double m_seconds = 0;
    /// The filter's packets that the last step of navigation chose among, and by what.
    std::shared_ptr<const PacketSet> m_found;
    std::string m_foundBy;
    QTimer m_pause;
    QTimer m_patience; ///< Progress shows only for what takes longer.
    bool m_slow = false;
    QueryRunner m_filtering;
    QueryRunner m_listing;
    QueryRunner m_finding;
};

} // namespace unspool
