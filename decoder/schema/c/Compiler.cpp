#include "decoder/schema/c/Compiler.h"

#include "decoder/platform/ChildProcess.h"
#include "decoder/schema/Limits.h"
#include "decoder/schema/c/ObjectFile.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace unspool::c {
namespace {

namespace fs = std::filesystem;

constexpr ChildLimits kLimits{.seconds = 20, .memoryBytes = 2048 * kMiB, .fileBytes = kMostSchemaBytes};

QString qt(const std::string& text)
{
    return QString::fromStdString(text);
}

std::string absolute(const std::string& path)
{
    std::error_code error;
    return fs::absolute(path, error).string();
}

std::string contentOf(const QString& path, u64 most = kMostSchemaBytes)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return file.read(std::min(file.size(), static_cast<qint64>(most))).toStdString();
}

std::string stringLiteral(const std::string& text)
{
    std::string literal = "\"";
    for (const char c : text)
        literal += QString::asprintf("\\%03o", static_cast<u8>(c)).toStdString();
    return literal + '"';
}

} // namespace

constinit const ReaderOption kCompilerOption{
    .name = "compiler",
    .kind = ReaderOption::Kind::Text,
    .valueName = "PROGRAM",
    .help = UNSPOOL_TEXT("C", "C: the gcc or clang that lays a header out. The default is cc."),
    .label = UNSPOOL_TEXT("C", "Com&piler:"),
    .choosesProgram = true,
};

constinit const ReaderOption kFlagOption{
    .name = "cflag",
    .kind = ReaderOption::Kind::Text,
    .repeatable = true,
    .valueName = "FLAG",
    .help = UNSPOOL_TEXT("C", "C: one argument for the compiler, such as -m32. Repeatable."),
    .label = UNSPOOL_TEXT("C", "Compiler fla&gs:"),
    .choosesProgram = true,
};

constinit const ReaderOption kDefineOption{
    .name = "define",
    .kind = ReaderOption::Kind::Text,
    .repeatable = true,
    .valueName = "MACRO",
    .help = UNSPOOL_TEXT("C", "C: defines a macro, as NAME or NAME=VALUE. Repeatable."),
    .label = UNSPOOL_TEXT("C", "&Macros:"),
};

constinit const ReaderOption kIncludeOption{
    .name = "include-dir",
    .kind = ReaderOption::Kind::Text,
    .repeatable = true,
    .valueName = "FOLDER",
    .help = UNSPOOL_TEXT("C", "C: a folder of included headers, from the header's own folder. Repeatable."),
    .label = UNSPOOL_TEXT("C", "&Include folders:"),
};

Compiler::Compiler(Definition& definition)
    : m_definition(definition), m_program(qt(definition.options().value(kCompilerOption))),
      m_header(absolute(definition.main().path)), m_byPath{{identityOf(m_header).string(), &definition.main()}},
      m_files{{0, &definition.main()}}
{
    if (m_program.isEmpty())
        m_program = "cc";
}

std::optional<std::string> Compiler::compile(const std::string& epilogue)
{
    // A declaration before the first #include keeps gcc from loading a precompiled header, which is an image of its
    // memory.
    const QString path = m_folder.filePath("header.c");
    const std::string text = "typedef int unspool_start;\n" + inclusion() + "\n\n#line 1 " +
                             stringLiteral(path.toStdString()) + '\n' + epilogue;
    QFile source(path);
    if (!m_folder.isValid() || !source.open(QIODevice::WriteOnly) ||
        source.write(text.data(), std::ssize(text)) != std::ssize(text) || !source.flush()) {
        throw Error(Message(UNSPOOL_TEXT("C", "No temporary file can be written for the compiler: %1."),
                            (m_folder.isValid() ? source.errorString() : m_folder.errorString()).toStdString()));
    }

    const bool succeeded = run();
    openIncluded();
    const QString output = qt(contentOf(m_folder.filePath("output"), kMiB));
    report(output);
    if (m_definition.reporter().failed())
        return std::nullopt;
    if (!succeeded) {
        throw Error(Message(UNSPOOL_TEXT("C", "The compiler '%1' failed: %2"), m_program.toStdString(),
                            output.left(500).simplified().toStdString()));
    }
    std::string object = contentOf(m_folder.filePath("header.o"));
    if (!ObjectFile::recognises(object)) {
        throw Error(Message(UNSPOOL_TEXT("C", "The compiler '%1' made no ELF file. Choose a target that has them."),
                            m_program.toStdString()));
    }
    return object;
}

/// The file itself where the compiler can read it, which `#pragma once` depends on. Else its text, as from an editor.
std::string Compiler::inclusion() const
{
    const DefinitionFile& header = m_definition.main();
    if (m_header.find_first_of("\"\r\n") == std::string::npos && header.bytes.find('\0') == std::string::npos &&
        contentOf(qt(m_header)) == header.bytes)
        return "#include \"" + m_header + '"';
    return "#line 1 " + stringLiteral(m_header) + '\n' + header.text();
}

QStringList Compiler::arguments() const
{
    const ReaderOptions& options = m_definition.options();
    const fs::path folder = fs::path(m_header).parent_path();
    const bool isCpp =
        QStringList{"hh", "hpp", "hxx", "cc", "cpp"}.contains(QFileInfo(qt(m_header)).suffix().toLower());
    QStringList all{"-x", isCpp ? "c++" : "c", "-Wunknown-pragmas", "-ftabstop=1", "-iquote", qt(folder.string())};
    for (const std::string& included : options.values(kIncludeOption)) {
        const std::string path = (folder / included).string();
        if (!QFileInfo(qt(path)).isDir())
            throw Error(Message(UNSPOOL_TEXT("C", "There is no folder %1 to include from."), path));
        all << "-I" + qt(path);
    }
    static const QRegularExpression macro(R"(\A[A-Za-z_]\w*([=(][^\r\n\x00]*)?\z)");
    for (const std::string& definition : options.values(kDefineOption)) {
        if (!macro.match(qt(definition)).hasMatch())
            throw Error(Message(UNSPOOL_TEXT("C", "A macro is written NAME or NAME=VALUE, not '%1'."), definition));
        all << "-D" + qt(definition);
    }
    for (const std::string& flag : options.values(kFlagOption))
        all << qt(flag);
    return all << "-g"
               << "-fno-eliminate-unused-debug-types"
               << "-fno-lto"
               << "-MMD"
               << "-MT"
               << "header"
               << "-MF" << m_folder.filePath("header.d") << "-c" << m_folder.filePath("header.c") << "-o"
               << m_folder.filePath("header.o");
}

bool Compiler::run()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    environment.insert("TMPDIR", m_folder.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(m_folder.filePath("output"));
    process.setChildProcessModifier([] { confineThisChild(kLimits); });
    process.start(m_program, arguments());
    if (!process.waitForStarted()) {
        throw Error(
            Message(UNSPOOL_TEXT("C", "A C header needs a compiler, and '%1' cannot be started. Install gcc or clang, "
                                      "name another compiler (--compiler), or open an ELF file instead."),
                    m_program.toStdString()));
    }
    if (!process.waitForFinished(static_cast<int>(1000 * kLimits.seconds))) {
        killConfinedChild(process.processId());
        process.waitForFinished();
        throw Error(Message(UNSPOOL_TEXT("C", "The compiler '%1' was stopped after %2 seconds."),
                            m_program.toStdString(), kLimits.seconds));
    }
    return process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
}

const DefinitionFile* Compiler::fileAt(const std::string& path) const
{
    const auto found = m_byPath.find(identityOf(path).string());
    return found != m_byPath.end() ? found->second : nullptr;
}

const DefinitionFile* Compiler::open(const std::string& path)
{
    const DefinitionFile* file = fileAt(path);
    if (file != nullptr || qt(path).startsWith(m_folder.path()) || !QFileInfo(qt(path)).isFile())
        return file;
    if ((file = m_definition.open(absolute(path), {})) != nullptr)
        m_files[file->number] = m_byPath[identityOf(path).string()] = file;
    return file;
}

/// The compiler lists them as a rule for make.
void Compiler::openIncluded()
{
    static const QRegularExpression word(R"((?:\\[ \t]|\S)+)");
    static const QRegularExpression escape(R"(\\([ \t#])|\$(\$))");
    const QString rule = qt(contentOf(m_folder.filePath("header.d"))).section(u':', 1);
    for (const QRegularExpressionMatch& match : word.globalMatch(rule))
        open(match.captured().replace(escape, R"(\1\2)").toStdString());
}

void Compiler::report(const QString& output)
{
    static const QRegularExpression diagnostic(
        R"(^(\S.*?):(\d+):(?:(\d+):)? (?:fatal )?(error|warning): (.*)(?=\n?(.*)))",
        QRegularExpression::MultilineOption);
    // Other warnings are about code, which does not matter here.
    static const QRegularExpression aboutLayout("attribute|pragma(?! once| message)|scalar_storage_order");
    static const QRegularExpression unsupported(R"(unknown (attribute|pragma)|C\+\+|ignoring '#pragma)");
    Reporter& reporter = m_definition.reporter();
    for (const QRegularExpressionMatch& match : diagnostic.globalMatch(output)) {
        const QString words = match.captured(5);
        const bool isError = match.captured(4) == u"error";
        if (!isError && !words.contains(aboutLayout))
            continue;
        const DefinitionFile* file = open(match.captured(1).toStdString());
        const Location where =
            file ? Location{match.captured(2).toUInt(), std::max(match.captured(3).toUInt(), 1U), file->number}
                 : Location{};
        if (isError) {
            reporter.error(where, Message::verbatim(words.toStdString()));
        } else if (words.contains(unsupported) && (words + match.captured(6)).contains(u"scalar_storage_order")) {
            reporter.error(where,
                           Message(UNSPOOL_TEXT("C", "This compiler ignores scalar_storage_order, so the bytes "
                                                     "would be read in the wrong order. Only gcc knows it, in C.")));
        } else {
            reporter.warning(where, Message::verbatim(words.toStdString()));
        }
    }
}

} // namespace unspool::c
