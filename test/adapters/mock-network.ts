import nock from 'nock';

/** For the tests of the enclosing `describe`, every HTTP request goes to nock, and none leaves the process. */
export function mockNetwork(): void {
  before(() => {
    if (!nock.isActive()) nock.activate();
    nock.disableNetConnect();
  });
  afterEach(() => {
    nock.abortPendingRequests();
    nock.cleanAll();
  });
  after(() => {
    nock.enableNetConnect();
    nock.restore();
  });
}
