#include "widgets/schema/OptionsForm.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>

#include <algorithm>

namespace unspool {
namespace {

constexpr int kTypingPauseMs = 400;
constexpr qsizetype kKindsShown = 6;

QString inWords(SourceText text)
{
    return translated(Message(text));
}

QStringList listOf(const std::vector<std::string>& texts)
{
    QStringList list;
    for (const std::string& text : texts)
        list << QString::fromStdString(text);
    return list;
}

/// Whether it is written KEY=VALUE, and gets a box for each.
bool takesPairs(const ReaderOption& option)
{
    return std::string_view(option.valueName).find('=') != std::string_view::npos;
}

} // namespace

OptionsForm::OptionsForm(const LoadedSchema& schema, const ReaderOptions& options, QWidget* parent)
    : QDialog(parent), m_reader(*schema.reader), m_form(new QFormLayout), m_result(new QLabel), m_offers(schema.offers),
      m_tried(options)
{
    setWindowTitle(tr("%1 Options").arg(m_reader.name));
    auto* introduction =
        new QLabel(tr("%1 Your answers are remembered for this schema.").arg(inWords(m_reader.whyOptions)).trimmed());
    introduction->setWordWrap(true);
    auto* questions = new QWidget;
    auto* atTheTop = new QVBoxLayout(questions);
    atTheTop->setContentsMargins({});
    atTheTop->addLayout(m_form);
    atTheTop->addStretch(1);
    for (const ReaderOption* option : m_reader.options) {
        switch (option->kind) {
        case ReaderOption::Kind::Size:
            m_answers.emplace_back(option, addSize(*option, options));
            break;
        case ReaderOption::Kind::Text:
            m_answers.emplace_back(option, addTexts(*option, options.values(*option)));
            break;
        case ReaderOption::Kind::File:
            m_answers.emplace_back(option, addFiles(*option, options.values(*option)));
            break;
        }
    }
    // A mission may have a hundred cases.
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(questions);
    m_result->setTextFormat(Qt::PlainText);
    m_result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_result->setWordWrap(true);
    m_result->setAlignment(Qt::AlignTop);
    m_result->setFrameShape(QFrame::StyledPanel);
    m_result->setMargin(fontMetrics().height() / 3);
    m_result->setFixedHeight(6 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (std::any_of(m_reader.options.begin(), m_reader.options.end(), std::mem_fn(&ReaderOption::choosesProgram)))
        connect(buttons->addButton(QDialogButtonBox::Apply), &QPushButton::clicked, this, [this] { tryAnswers(true); });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(introduction);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_result);
    layout->addWidget(buttons);
    const int line = fontMetrics().height();
    resize(std::max(36 * line, questions->minimumSizeHint().width() + 3 * line),
           std::min(questions->sizeHint().height() + 20 * line, screen()->availableSize().height() * 9 / 10));
    showResult(schema);

    m_typingPause.setSingleShot(true);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { tryAnswers(false); });
    connect(this, &QDialog::finished, &m_typingPause, &QTimer::stop);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void OptionsForm::showResult(const LoadedSchema& schema)
{
    // A reader that fails early offers nothing.
    for (const auto& [name, offered] : schema.offers) {
        if (!offered.candidates.empty())
            m_offers[name] = offered;
    }
    for (const Choices& choices : m_choices)
        offer(choices);

    QStringList lines;
    if (schema.layout) {
        const std::vector<std::string>& all = schema.layout->kinds;
        QStringList kinds = listOf({all.begin() + (all.size() > 1 ? 1 : 0), all.end()});
        const qsizetype count = kinds.size();
        if (count > kKindsShown)
            kinds = kinds.first(kKindsShown) << "…";
        lines << tr("Kinds of packet (%1): %2").arg(count).arg(kinds.join(", "));
    }
    const Severity told = schema.layout ? Severity::Warning : Severity::Error;
    const auto first = std::find_if(schema.diagnostics.begin(), schema.diagnostics.end(),
                                    [&](const Diagnostic& each) { return each.severity == told; });
    if (first != schema.diagnostics.end()) {
        const QString file = QFileInfo(QString::fromStdString(first->file)).fileName();
        lines << (first->line == 0 ? "" : file + ':' + QString::number(first->line) + ": ") +
                     translated(first->message);
    }
    m_result->setText(lines.join('\n'));
}

void OptionsForm::noteChange()
{
    m_typingPause.start(kTypingPauseMs);
}

void OptionsForm::tryAnswers(bool mayChoosePrograms)
{
    ReaderOptions answers = options();
    for (const ReaderOption* option : m_reader.options) {
        if (option->choosesProgram && !mayChoosePrograms)
            answers.set(*option, m_tried.values(*option));
    }
    m_tried = answers;
    emit tried(answers);
}

ReaderOptions OptionsForm::options() const
{
    ReaderOptions options;
    options.reader = m_reader.key;
    for (const auto& [option, answer] : m_answers) {
        options.set(*option, answer());
        if (options.isDefault(*option))
            options.set(*option, {});
    }
    return options;
}

OptionsForm::Answer OptionsForm::addSize(const ReaderOption& option, const ReaderOptions& options)
{
    auto* number = new QSpinBox;
    number->setRange(static_cast<int>(option.least), static_cast<int>(option.most));
    number->setValue(static_cast<int>(std::min(options.size(option), option.most)));
    connect(number, &QSpinBox::valueChanged, this, &OptionsForm::noteChange);
    if (option.words.empty()) {
        m_form->addRow(inWords(option.label), number);
        return [number] { return Values{std::to_string(number->value())}; };
    }
    auto* words = new QComboBox;
    for (const ReaderOption::Word& word : option.words)
        words->addItem(inWords(word.label), QString(word.word));
    words->addItem(inWords(option.numberChoice.label));
    const int chosen = words->findData(QString::fromStdString(options.value(option)));
    words->setCurrentIndex(chosen >= 0 ? chosen : words->count() - 1);
    m_form->addRow(inWords(option.label), words);
    m_form->addRow(inWords(option.number.label), number);
    const auto enableNumber = [=] { number->setEnabled(!words->currentData().isValid()); };
    enableNumber();
    connect(words, &QComboBox::currentIndexChanged, this, enableNumber);
    connect(words, &QComboBox::currentIndexChanged, this, &OptionsForm::noteChange);
    return [=] {
        const QVariant word = words->currentData();
        return Values{word.isValid() ? word.toString().toStdString() : std::to_string(number->value())};
    };
}

OptionsForm::Answer OptionsForm::addTexts(const ReaderOption& option, const Values& values)
{
    auto* column = new QWidget;
    (new QVBoxLayout(column))->setContentsMargins({});
    m_form->addRow(inWords(option.label), column);
    for (const QString& text : listOf(values))
        addTextRow(column, option, text);
    if (option.repeatable || values.empty())
        addTextRow(column, option, {});
    return [column, &option] {
        Values texts;
        const QList<QComboBox*> boxes = column->findChildren<QComboBox*>();
        for (auto box = boxes.begin(); box != boxes.end(); ++box) {
            QString text = (*box)->currentText();
            if (takesPairs(option))
                text += '=' + (*++box)->currentText();
            texts.push_back(text == "=" ? "" : text.toStdString());
        }
        return texts;
    };
}

/// A repeatable option's column ends with an empty row: filling that in brings the next.
void OptionsForm::addTextRow(QWidget* column, const ReaderOption& option, const QString& text)
{
    const bool isFirst = column->layout()->isEmpty();
    auto* row = new QHBoxLayout;
    static_cast<QVBoxLayout*>(column->layout())->addLayout(row);
    QList<QComboBox*> boxes;
    if (takesPairs(option)) {
        boxes << addBox(column, option, text.section('=', 0, 0), true)
              << addBox(column, option, text.section('=', 1), false);
        const QStringList hints = QString(option.valueName).split('=');
        row->addWidget(boxes[0], 2);
        row->addWidget(new QLabel("="));
        row->addWidget(boxes[1], 3);
        for (qsizetype i = 0; i < 2; ++i)
            boxes[i]->lineEdit()->setPlaceholderText(hints.value(i));
    } else {
        row->addWidget(boxes.emplace_back(addBox(column, option, text, false)));
        const QStringList automatic = listOf(m_offers[option.name].automatic);
        if (!isFirst)
            boxes[0]->lineEdit()->setPlaceholderText(tr("Another, if any"));
        else if (!automatic.isEmpty())
            boxes[0]->lineEdit()->setPlaceholderText(tr("Automatic (%1)").arg(automatic.join(", ")));
    }
    for (const QComboBox* box : std::as_const(boxes)) {
        connect(box, &QComboBox::currentTextChanged, this, [this, column, last = boxes.back(), &option] {
            noteChange();
            if (option.repeatable && column->findChildren<QComboBox*>().back() == last)
                addTextRow(column, option, {});
        });
    }
}

QComboBox* OptionsForm::addBox(QWidget* column, const ReaderOption& option, const QString& text, bool isKey)
{
    const QList<QComboBox*> earlier = column->findChildren<QComboBox*>();
    auto* box = new QComboBox(column);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr); // It would change the case of what is typed.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setAccessibleName(inWords(option.label).remove('&'));
    box->setCurrentText(text);
    offer(m_choices.emplace_back(Choices{box, &option, isKey}));
    if (earlier.isEmpty())
        column->setFocusProxy(box);
    else
        setTabOrder(earlier.back(), box);
    return box;
}

void OptionsForm::offer(const Choices& choices)
{
    const OptionOffer& offered = m_offers[choices.option->name];
    const QStringList items = QStringList(QString()) + listOf(choices.areKeys ? offered.keys : offered.candidates);
    QComboBox& box = *choices.box;
    if (box.property("offered").toStringList() == items)
        return;
    box.setProperty("offered", items);
    const QSignalBlocker quiet(box);
    const QString text = box.currentText();
    const int cursor = box.lineEdit()->cursorPosition();
    box.clear();
    box.addItems(items);
    box.setCurrentText(text);
    box.lineEdit()->setCursorPosition(cursor);
}

OptionsForm::Answer OptionsForm::addFiles(const ReaderOption& option, const Values& values)
{
    auto* files = new QListWidget;
    files->addItems(listOf(values));
    files->setMaximumHeight(3 * rowHeight(font()));
    files->setTextElideMode(Qt::ElideLeft);
    files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* add = new QPushButton(tr("&Add…"));
    auto* remove = new QPushButton(tr("Re&move"));
    connect(add, &QPushButton::clicked, this, [this, files, &option] {
        files->addItems(QFileDialog::getOpenFileNames(this, tr("Add Files")));
        while (!option.repeatable && files->count() > 1)
            delete files->item(0);
    });
    connect(remove, &QPushButton::clicked, this, [files] { delete files->currentItem(); });
    connect(files->model(), &QAbstractItemModel::rowsInserted, this, &OptionsForm::noteChange);
    connect(files->model(), &QAbstractItemModel::rowsRemoved, this, &OptionsForm::noteChange);
    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(files);
    row->addLayout(buttons);
    auto* label = new QLabel(inWords(option.label));
    label->setBuddy(files);
    m_form->addRow(label, row);
    return [files] {
        Values paths;
        for (int i = 0; i < files->count(); ++i)
            paths.push_back(files->item(i)->text().toStdString());
        return paths;
    };
}

} // namespace unspool
