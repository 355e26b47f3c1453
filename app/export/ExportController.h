#pragma once

#include "app/export/ExportJob.h"

#include <QTimer>

class QAction;

namespace unspool {

class Document;
class ExportDialog;
class NoticeBar;
class Workspace;
struct Inspection;
struct Menus;

/// File > Export: keeps the dialog in step with the window, works out its preview, and runs the export.
class ExportController : public QObject {
    Q_OBJECT

public:
    ExportController(Document& document, Inspection& inspection, Workspace& workspace, NoticeBar& notices,
                     const Menus& menus, QObject* parent);
    ~ExportController() override;

    /// Opens the dialog for the packets under the filter.
    void openForFilter();

private:
    void addAction(const Menus& menus);
    void makeDialog();
    void open();
    void followWindow();
    void makeTree();
    void schedulePreview();
    void makePreview();
    void updateCommand();
    void start();
    bool mayReplace(const QString& path);
    void finish(const ExportResult& result);
    void report(const QString& text, bool isError);
    void updateNotice();
    bool mayClose();
    void close();

    std::shared_ptr<const StreamIndex> index() const;
    /// Throws Error where the dialog does not describe an export.
    ExportRequest request() const;
    const std::shared_ptr<const PacketSet>& selectedPackets() const;
    void choosePackets(ExportRequest& request) const;
    /// Where exports go unless the user says otherwise, without an ending.
    QString pathStem() const;

    Document& m_document;
    Inspection& m_inspection;
    NoticeBar& m_notices;
    QAction* m_action = nullptr;
    std::unique_ptr<ExportDialog> m_dialog;              ///< Made when it is first needed.
    std::shared_ptr<const Layout> m_layout;              ///< The one that the dialog shows, or soon will.
    mutable std::shared_ptr<const PacketSet> m_selected; ///< Worked out when it is needed.
    QString m_runningPath;
    bool m_hasChannels = false;
    bool m_isFolder = false;
    QTimer m_pause;
    Worker m_treeMaker;
    Worker m_previewer;
    ExportJob m_job;
};

} // namespace unspool
