#include "app/common/Language.h"
#include "app/common/Usage.h"
#include "app/document/Failure.h"
#include "app/storage/Project.h"
#include "app/window/Application.h"
#include "app/window/Unattended.h"
#include "app/window/WindowKeeper.h"
#include "decoder/job/GpuInfo.h"
#include "decoder/tier/GeneratedCode.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

#include <algorithm>
#include <cstdio>

namespace unspool {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

class Launcher {
    Q_DECLARE_TR_FUNCTIONS(Launcher)

public:
    int run()
    {
        if (const QString mistake = parseArguments(); !mistake.isEmpty()) {
            QTextStream(stderr) << tr("unspool: %1 See unspool --help.").arg(mistake) << Qt::endl;
            return kWrongUsage;
        }
        if (m_parser.isSet("help") || m_parser.isSet("help-all")) {
            QTextStream(stdout) << helpText();
            return 0;
        }
        if (m_parser.isSet("describe")) {
            QTextStream(stdout) << QJsonDocument(toJson(m_usage)).toJson();
            return 0;
        }
        if (m_parser.isSet("version"))
            m_parser.showVersion();
        if (m_parser.isSet("theme"))
            applyTheme(m_parser.value("theme") == "dark" ? Theme::Dark : Theme::Light);
        if (!applyGpuChoice())
            return kFailed;

        const WindowKeeper keeper;
        MainWindow& window = keeper.window();
        keeper.document().setBackend(*backendNamed(backend()));
        if (m_parser.isSet("screenshot") || m_parser.isSet("timing")) {
            window.resize(1366, 768);
            window.setUnattended();
        } else {
            window.restoreLayout();
        }
        window.show();
        if (m_parser.isSet("demo"))
            window.openDemo();
        else
            window.open(m_parser.positionalArguments());
        if (m_carriers != CarrierChoice())
            keeper.document().carrierSource().setChoice(m_carriers);
        if (m_parser.isSet("follow"))
            keeper.document().streamSource().setFollowing(true);
        if (m_parser.isSet("timing")) {
            const bool saved = saveTiming(keeper, m_parser.values("timing"), m_parser.value("timing-open"));
            if (!saved || !m_parser.isSet("screenshot"))
                return saved ? 0 : kFailed;
        } else if (m_parser.isSet("timing-open")) {
            showSavedTiming(keeper, m_parser.value("timing-open"));
        }
        return m_parser.isSet("screenshot") ? takeScreenshot(keeper) : QApplication::exec();
    }

private:
    static Usage usage()
    {
        return {.name = "unspool",
                .operands = {"[SCHEMA]", "[STREAM...]"},
                .summary = tr("Inspects a binary packet stream with its XML schema."),
                .options =
                    {
                        {{"backend"}, tr("NAME"), tr("auto, cuda, threads, single or dictionary."), backendNames()},
                        {{"gpu"}, tr("N"), tr("Which of several GPUs to use, by its number in nvidia-smi.")},
                        {{"via"},
                         tr("CARRIER"),
                         tr("What the packets lie in, such as udp:port=8600, or none. Repeatable, outermost first.")},
                        {{"framing"}, tr("RULE"), tr("unit: each unit of the carrier is one packet."), {"unit"}},
                        {{"demo"}, {}, tr("Open a generated radar recording.")},
                        {{"follow"}, {}, tr("Follow the stream as it grows.")},
                        {{"theme"}, tr("NAME"), tr("light or dark, for this run."), {"light", "dark"}},
                        {{"screenshot"},
                         tr("FILE"),
                         tr("Decode, save the window as a PNG image, print the status line and quit.")},
                        {{"timing"},
                         tr("FILE"),
                         tr("Run the timing panel, save it as .png, .pdf, .csv or .json, and quit. Repeatable.")},
                        {{"timing-open"}, tr("FILE"), tr("Show a saved benchmark result in the timing panel.")},
                    },
                .examples = {"--demo", "radar.xml radar.bin --follow",
                             "radar.xml radar.bin --theme dark --screenshot radar.png"}};
    }

    QString helpText() const
    {
        QString examples;
        for (const QString& arguments : m_usage.examples)
            examples += "  unspool " + arguments + '\n';
        return m_parser.helpText() + '\n' + tr("Examples:\n%1").arg(examples);
    }

    QString backend() const { return m_parser.isSet("backend") ? m_parser.value("backend") : "auto"; }

    /// A remembered card that has gone must not keep the window from opening.
    bool applyGpuChoice() const
    {
        const std::optional<u32> number = m_parser.isSet("gpu") ? m_parser.value("gpu").toUInt() : Settings().gpu();
        const Message failure = number ? failureOf([&] { chooseGpu(*number); }) : Message();
        if (!failure.empty())
            QTextStream(stderr) << "unspool: " << inUserLanguage(failure) << Qt::endl;
        return failure.empty() || !m_parser.isSet("gpu");
    }

    /// Returns what is wrong with them.
    QString parseArguments()
    {
        m_parser.setApplicationDescription(m_usage.summary);
        m_parser.addHelpOption();
        m_parser.addVersionOption();
        m_parser.addPositionalArgument("files", tr("A schema and a stream in either order, or a project."),
                                       m_usage.operands.join(' '));
        for (const CommandOption& option : m_usage.options)
            m_parser.addOption({option.names, option.help, option.valueName});
        QCommandLineOption describe("describe");
        describe.setFlags(QCommandLineOption::HiddenFromHelp);
        m_parser.addOption(describe);
        if (!m_parser.parse(QApplication::arguments()))
            return m_parser.errorText();
        if (!backendNamed(backend()))
            return tr("There is no backend called %1.").arg(backend());
        bool isNumber = false;
        if (m_parser.value("gpu").toUInt(&isNumber); m_parser.isSet("gpu") && !isNumber)
            return tr("--gpu takes a number, not '%1'.").arg(m_parser.value("gpu"));
        if (m_parser.isSet("theme") && m_parser.value("theme") != "light" && m_parser.value("theme") != "dark")
            return tr("There is no theme called %1.").arg(m_parser.value("theme"));
        if (m_parser.isSet("demo") && !m_parser.positionalArguments().isEmpty())
            return tr("There are too many files.");
        if (const QString mistake = parseCarriers(); !mistake.isEmpty())
            return mistake;
        const bool opensFiles = m_parser.isSet("demo") || !m_parser.positionalArguments().isEmpty();
        if (m_parser.isSet("timing-open") && !m_parser.isSet("timing") && !opensFiles)
            return tr("--timing-open needs a schema and a stream, --demo, or --timing.");
        return {};
    }

    QString parseCarriers()
    {
        m_carriers.unitFraming = m_parser.isSet("framing");
        if (m_carriers.unitFraming && m_parser.value("framing") != "unit")
            return tr("The window's --framing takes only unit. File > Schema Options has the other rules.");
        if (!m_parser.isSet("via"))
            return {};
        if (m_parser.positionalArguments().isEmpty())
            return tr("--via needs a stream.");
        return inUserLanguage(
            failureOf([this] { m_carriers.chain = parseChain(m_parser.values("via").join(' ').toStdString()); }));
    }

    int takeScreenshot(const WindowKeeper& keeper) const
    {
        const bool saved = saveScreenshot(keeper, m_parser.value("screenshot"));
        const bool wantedPackets = m_parser.isSet("demo") || !m_parser.positionalArguments().isEmpty();
        return saved && (!wantedPackets || keeper.document().state() == Document::State::Done) ? 0 : kFailed;
    }

    Usage m_usage = usage();
    QCommandLineParser m_parser;
    CarrierChoice m_carriers;
};

/// Without a display Qt would abort, but some runs need none.
bool choosePlatform(const QStringList& arguments)
{
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    const auto has = [&arguments](const char* option) {
        return std::any_of(arguments.begin(), arguments.end(),
                           [option](const QString& each) { return each.startsWith(option); });
    };
    if (hasDisplay || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || has("-platform") || has("--platform"))
        return true;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return has("--screenshot") || arguments.contains("--timing") || has("--timing=") || has("--help") ||
           has("--describe") || has("--version") || has("-h") || has("-v");
}

} // namespace
} // namespace unspool

int main(int argc, char** argv)
{
    const bool canRun = unspool::choosePlatform(QStringList(argv + 1, argv + argc));
    const QApplication application(argc, argv);
    unspool::setUpApplication();
    if (!canRun) {
        QTextStream(stderr) << QApplication::translate(
                                   "Launcher", "unspool: There is no display. Use unspool-cli, or --screenshot FILE.")
                            << Qt::endl;
        return unspool::kFailed;
    }
    const int status = unspool::Launcher().run();
    return unspool::leaveWithoutCompiler(status);
}
