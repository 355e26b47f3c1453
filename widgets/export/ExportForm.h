#pragma once

#include "decoder/export/ExportRequest.h"

#include <QWidget>

#include <array>
#include <optional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QRadioButton;
class QStringListModel;

namespace unspool {

struct ExportFormat;

/// Which packets to export, in what format, and where.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    enum class Scope : u8 { All, Filtered, Selected, Range };

    enum class Times : u8 { None, OnRequest, Always };

    explicit ExportForm(QWidget* parent = nullptr);

    Scope scope() const;
    void setScope(Scope scope);
    /// Without a count the scope cannot be chosen. If it is already, it stays so.
    void setPacketCount(Scope scope, std::optional<u64> count);
    /// The one whose occurrences are exported and counted; empty for the packets.
    void setStructure(const QString& name);
    QString range() const;

    const ExportFormat& format() const;
    /// With the format and those of its options that are in sight.
    ExportRequest request() const;
    void setTimes(Times times);
    void setSplitFields(const QStringList& paths);
    /// Those that the packet list shows as columns.
    void setListTerms(const QStringList& terms);

    /// As it is typed.
    QString path() const;
    /// The path becomes `stem` and an ending that suits. One that the user has chosen only changes its extension.
    void suggestPath(const QString& stem, bool isFolder);
    void forgetPath() { m_pathIsChosen = false; }

signals:
    /// Anything but the path.
    void changed();
    void pathChanged();

private:
    QLayout* makeScopes();
    QWidget* makeOptions();
    QLayout* makeTerms();
    QLayout* makePath();
    void showOptions();
    void followFormat();
    void browse();

    QFormLayout* m_form;
    std::array<QRadioButton*, 4> m_scopes{};
    QLineEdit* m_range;
    QComboBox* m_format;
    QCheckBox* m_raw;
    QCheckBox* m_timestamps;
    QCheckBox* m_oneTable;
    QCheckBox* m_encodings;
    QComboBox* m_separators;
    QComboBox* m_split;
    QComboBox* m_splitField;
    QStringListModel* m_splitPaths;
    QLineEdit* m_terms;
    QPushButton* m_addListTerms;
    QStringList m_listTerms;
    QLineEdit* m_path;
    Times m_times = Times::None;
    bool m_pathIsChosen = false;
    bool m_isFolder = false;
};

} // namespace unspool
