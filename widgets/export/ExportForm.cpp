#include "widgets/export/ExportForm.h"

#include "decoder/export/ExportFormat.h"
#include "widgets/common/Wording.h"
#include "widgets/export/LongChoices.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QStringListModel>
#include <utility>

namespace unspool {
namespace {

using Shape = ExportFormat::Shape;
using Split = ExportRequest::Split;

template <class Widget>
Widget* named(const char* name, Widget* widget)
{
    widget->setObjectName(name);
    return widget;
}

/// Cuts at the semicolons outside quotes.
QStringList termsIn(const QString& text)
{
    static const QRegularExpression kTerm(R"((?:"(?:\\.|[^"\\])*"|`[^`]*`|'.'|[^;])+)");
    QStringList terms;
    for (const QRegularExpressionMatch& match : kTerm.globalMatch(text))
        terms << match.captured().trimmed();
    terms.removeAll("");
    return terms;
}

} // namespace

ExportForm::ExportForm(QWidget* parent)
    : QWidget(parent), m_form(new QFormLayout(this)), m_range(named("range", new QLineEdit)),
      m_format(named("format", new QComboBox)), m_raw(named("raw", new QCheckBox(tr("Ra&w values")))),
      m_timestamps(named("timestamps", new QCheckBox(tr("Each packet's t&ime")))),
      m_oneTable(named("oneTable", new QCheckBox(tr("&One table, with a row for each packet")))),
      m_encodings(named("encodings", new QCheckBox(tr("&Hex and binary as in the schema")))),
      m_separators(named("separators", new QComboBox)), m_split(named("split", new QComboBox)),
      m_splitField(named("splitField", new QComboBox)), m_splitPaths(new QStringListModel(this)),
      m_terms(named("terms", new QLineEdit)),
      m_addListTerms(named("addListTerms", new QPushButton(tr("A&dd the List's")))),
      m_path(named("path", new QLineEdit))
{
    for (const ExportFormat& each : exportFormats())
        m_format->addItem(each.shape == Shape::Packets ? tr("Raw packets") : QString(each.title), each.name);
    m_form->setContentsMargins({});
    m_form->addRow(tr("Packets:"), makeScopes());
    m_form->addRow(tr("For&mat:"), m_format);
    m_form->addRow(QString(" "), makeOptions());
    auto* termsLabel = new QLabel(tr("Comp&uted:"));
    termsLabel->setBuddy(m_terms);
    m_form->addRow(termsLabel, makeTerms());
    auto* pathLabel = new QLabel(tr("&To:"));
    pathLabel->setBuddy(m_path);
    m_form->addRow(pathLabel, makePath());
    showOptions();

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportForm::followFormat);
    connect(m_split, &QComboBox::currentIndexChanged, this, &ExportForm::showOptions);
    for (const QComboBox* box : {m_format, m_separators, m_split, m_splitField})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
    for (const QCheckBox* box : {m_raw, m_timestamps, m_oneTable, m_encodings})
        connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
}

QLayout* ExportForm::makeScopes()
{
    auto* column = new QVBoxLayout;
    auto* rangeRow = new QHBoxLayout;
    column->setSpacing(2);
    rangeRow->setSpacing(6);
    for (const Scope scope : {Scope::All, Scope::Filtered, Scope::Selected, Scope::Range}) {
        QRadioButton* button = m_scopes.at(valueOf(scope)) = new QRadioButton(this);
        (scope == Scope::Range ? static_cast<QBoxLayout*>(rangeRow) : column)->addWidget(button);
        setPacketCount(scope, 0);
        connect(button, &QRadioButton::toggled, this, [this](bool isChosen) {
            if (isChosen)
                emit changed();
        });
    }
    setScope(Scope::All);
    m_range->setAccessibleName(tr("Packet numbers"));
    m_range->setPlaceholderText("0..99, 250, 1000..");
    m_range->setToolTip(tr("Packet numbers and ranges of them. Both ends are included."));
    rangeRow->addWidget(m_range);
    column->addLayout(rangeRow);
    connect(m_range, &QLineEdit::textChanged, this, [this] {
        setScope(Scope::Range);
        emit changed();
    });
    connect(m_scopes.back(), &QRadioButton::clicked, m_range, qOverload<>(&QWidget::setFocus));
    return column;
}

QWidget* ExportForm::makeOptions()
{
    m_raw->setToolTip(tr("The numbers in the stream, in place of calibrated values and labels"));
    m_timestamps->setToolTip(
        tr("A timestamp that is exact to the nanosecond. A carrier's time, or one that you chose, is always written."));
    m_timestamps->setEnabled(false);
    m_separators->setAccessibleName(tr("Separators"));
    m_separators->addItems(
        {tr("Commas, decimal point"), tr("Semicolons, decimal point"), tr("Semicolons, decimal comma")});
    m_split->setAccessibleName(tr("Files"));
    // In the order of ExportRequest::Split.
    m_split->addItems({tr("One file"), tr("A file for each kind"), tr("A file for each value of an element")});
    m_splitField->setAccessibleName(tr("Element to split by"));
    m_splitField->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_splitField->setModel(m_splitPaths);
    keepPopupQuick(*m_splitField);

    auto* options = new QWidget;
    auto* column = new QVBoxLayout(options);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QWidget* option : std::initializer_list<QWidget*>{m_raw, m_timestamps, m_oneTable, m_encodings, m_separators})
        column->addWidget(option);
    // As high as the most options need, so that nothing below moves with the format.
    options->setFixedHeight(column->sizeHint().height());
    column->addWidget(m_split);
    column->addWidget(m_splitField);
    column->addStretch();
    return options;
}

QLayout* ExportForm::makeTerms()
{
    m_terms->setPlaceholderText("step=delta(@time); …");
    m_terms->setToolTip(tr("Computed columns, each as NAME=TERM, with semicolons between them"));
    m_addListTerms->setToolTip(tr("Add the terms that the packet list shows as columns"));
    m_addListTerms->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(m_terms);
    row->addWidget(m_addListTerms);
    connect(m_terms, &QLineEdit::textChanged, this, &ExportForm::changed);
    connect(m_addListTerms, &QPushButton::clicked, this, [this] {
        QStringList terms = termsIn(m_terms->text()) + m_listTerms;
        terms.removeDuplicates();
        m_terms->setText(terms.join("; "));
    });
    return row;
}

void ExportForm::setListTerms(const QStringList& terms)
{
    m_listTerms = terms;
    showOptions();
}

QLayout* ExportForm::makePath()
{
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(m_path);
    row->addWidget(browse);
    connect(browse, &QPushButton::clicked, this, &ExportForm::browse);
    connect(m_path, &QLineEdit::textEdited, this, [this] { m_pathIsChosen = true; });
    connect(m_path, &QLineEdit::textChanged, this, &ExportForm::pathChanged);
    return row;
}

ExportForm::Scope ExportForm::scope() const
{
    const auto isChosen = [](const QRadioButton* button) { return button->isChecked(); };
    return static_cast<Scope>(std::find_if(m_scopes.begin(), m_scopes.end(), isChosen) - m_scopes.begin());
}

void ExportForm::setScope(Scope scope)
{
    m_scopes.at(valueOf(scope))->setChecked(true);
}

void ExportForm::setPacketCount(Scope scope, std::optional<u64> count)
{
    const std::array titles{tr("&All"), tr("&Filtered"), tr("&Selected"), tr("&Range:")};
    const QString& title = titles.at(valueOf(scope));
    QRadioButton* button = m_scopes.at(valueOf(scope));
    button->setText(count && scope != Scope::Range ? QString("%1 (%2)").arg(title, countText(*count)) : title);
    button->setEnabled(count.has_value());
}

void ExportForm::setStructure(const QString& name)
{
    auto* label = static_cast<QLabel*>(m_form->itemAt(0, QFormLayout::LabelRole)->widget());
    label->setTextFormat(Qt::PlainText);
    label->setText(name.isEmpty() ? tr("Packets:") : tr("Each %1:").arg(name));
    m_oneTable->setEnabled(name.isEmpty());
}

QString ExportForm::range() const
{
    return m_range->text();
}

const ExportFormat& ExportForm::format() const
{
    return exportFormats().at(m_format->currentIndex());
}

ExportRequest ExportForm::request() const
{
    const auto isOn = [](const QCheckBox* box) { return !box->isHidden() && box->isChecked(); };
    ExportRequest request{
        .format = format().name, .timestamps = isOn(m_timestamps), .raw = isOn(m_raw), .oneTable = isOn(m_oneTable)};
    for (const QString& term : format().shape != Shape::Packets ? termsIn(m_terms->text()) : QStringList())
        request.terms.push_back(NamedTerm::parse(term.toStdString()));
    if (!m_separators->isHidden())
        request.csv = {m_separators->currentIndex() >= 1, m_separators->currentIndex() == 2, isOn(m_encodings)};
    if (!m_split->isHidden())
        request.split = static_cast<Split>(m_split->currentIndex());
    if (request.split == Split::ByValue)
        request.splitField = m_splitField->currentText().toStdString();
    return request;
}

void ExportForm::setTimes(Times times)
{
    if (std::exchange(m_times, times) == times)
        return;
    m_timestamps->setEnabled(times == Times::OnRequest);
    m_timestamps->setChecked(times == Times::Always);
}

void ExportForm::setSplitFields(const QStringList& paths)
{
    const QSignalBlocker quiet(m_splitField);
    const QString chosen = m_splitField->currentText();
    m_splitPaths->setStringList(paths);
    m_splitField->setCurrentIndex(std::max(0, static_cast<int>(paths.indexOf(chosen))));
}

void ExportForm::showOptions()
{
    const Shape shape = format().shape;
    m_raw->setVisible(shape != Shape::Packets);
    m_timestamps->setVisible(shape != Shape::Packets);
    m_terms->setEnabled(shape != Shape::Packets);
    m_addListTerms->setEnabled(shape != Shape::Packets && !m_listTerms.isEmpty());
    m_oneTable->setVisible(format().hasTables());
    m_encodings->setVisible(shape == Shape::TextTables);
    m_separators->setVisible(shape == Shape::TextTables);
    m_split->setVisible(shape == Shape::Packets);
    m_splitField->setVisible(shape == Shape::Packets && m_split->currentIndex() == valueOf(Split::ByValue));
}

void ExportForm::followFormat()
{
    showOptions();
    for (const ExportFormat& each : exportFormats()) {
        if (m_pathIsChosen && path().endsWith('.' + QString(each.extension), Qt::CaseInsensitive)) {
            m_path->setText(path().section('.', 0, -2) + '.' + format().extension);
            return;
        }
    }
}

QString ExportForm::path() const
{
    return m_path->text();
}

void ExportForm::suggestPath(const QString& stem, bool isFolder)
{
    m_isFolder = isFolder;
    const QString suggestion = isFolder ? stem + '-' + format().name : stem + "-export." + format().extension;
    if (!m_pathIsChosen && suggestion != path())
        m_path->setText(suggestion);
}

/// Whether to replace something is asked when the export starts.
void ExportForm::browse()
{
    const QString filter =
        QString("%1 (*.%2);;").arg(m_format->currentText(), format().extension) + tr("All files (*)");
    const QString chosen =
        m_isFolder ? QFileDialog::getExistingDirectory(this, tr("Export into a Folder"), QFileInfo(path()).path())
                   : QFileDialog::getSaveFileName(this, tr("Export to a File"), path(), filter, nullptr,
                                                  QFileDialog::DontConfirmOverwrite);
    if (chosen.isEmpty())
        return;
    m_pathIsChosen = true;
    m_path->setText(chosen);
}

} // namespace unspool
