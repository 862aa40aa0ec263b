# Writes OUTPUT, which defines sourceDigest() for the code and the dialects under SOURCE.
file(GLOB_RECURSE files ${SOURCE}/app/*.cpp ${SOURCE}/app/*.h ${SOURCE}/resources/dialects/*)
set(digest ${VERSION})
foreach(file IN LISTS files)
    file(SHA1 ${file} own)
    string(SHA1 digest ${digest}${own})
endforeach()
file(WRITE ${OUTPUT}
    "#include <QByteArray>\nnamespace diglot {\nQByteArray sourceDigest() { return \"${VERSION}-${digest}\"; }\n}\n")
