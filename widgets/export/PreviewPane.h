#pragma once

#include "widgets/export/PreviewModel.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QLabel;
class QStringListModel;

namespace unspool {

class ListView;

/// The first rows of each table of an export, and how much there will be.
class PreviewPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::PreviewPane)

public:
    explicit PreviewPane(QWidget* parent = nullptr);

    /// The table in sight stays so, if the new preview has it.
    void setPreview(std::shared_ptr<const ExportPreview> preview);
    void setSummary(const QString& text);
    /// In place of the rows: why there are none.
    void setProblem(const QString& text);

private:
    void showSheet();

    std::shared_ptr<const ExportPreview> m_preview;
    PreviewModel* m_model;
    QComboBox* m_tables;
    QStringListModel* m_tableNames;
    QLabel* m_summary;
    ListView* m_rows;
};

} // namespace unspool
