// Built from internal/console/web. The libraries' licences are in licenses.txt.
function y(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function h(e){return y(e)==="object"}function ae(e){return Array.isArray(e)&&e.length>0&&e.every(c=>"message"in c)}function B(e,c){return e.length<124?e:c}var Y="graphql-transport-ws";var f=(e=>(e[e.InternalServerError=4500]="InternalServerError",e[e.InternalClientError=4005]="InternalClientError",e[e.BadRequest=4400]="BadRequest",e[e.BadResponse=4004]="BadResponse",e[e.Unauthorized=4401]="Unauthorized",e[e.Forbidden=4403]="Forbidden",e[e.SubprotocolNotAcceptable=4406]="SubprotocolNotAcceptable",e[e.ConnectionInitialisationTimeout=4408]="ConnectionInitialisationTimeout",e[e.ConnectionAcknowledgementTimeout=4504]="ConnectionAcknowledgementTimeout",e[e.SubscriberAlreadyExists=4409]="SubscriberAlreadyExists",e[e.TooManyInitialisationRequests=4429]="TooManyInitialisationRequests",e))(f||{}),m=(e=>(e.ConnectionInit="connection_init",e.ConnectionAck="connection_ack",e.Ping="ping",e.Pong="pong",e.Subscribe="subscribe",e.Next="next",e.Error="error",e.Complete="complete",e))(m||{});function K(e){if(!h(e))throw new Error(`Message is expected to be an object, but got ${y(e)}`);if(!e.type)throw new Error("Message is missing the 'type' property");if(typeof e.type!="string")throw new Error(`Message is expects the 'type' property to be a string, but got ${y(e.type)}`);switch(e.type){case"connection_init":case"connection_ack":case"ping":case"pong":{if(e.payload!=null&&!h(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break}case"subscribe":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${y(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!h(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${y(e.payload)}`);if(typeof e.payload.query!="string")throw new Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${y(e.payload.query)}`);if(e.payload.variables!=null&&!h(e.payload.variables))throw new Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${y(e.payload.variables)}`);if(e.payload.operationName!=null&&y(e.payload.operationName)!=="string")throw new Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${y(e.payload.operationName)}`);if(e.payload.extensions!=null&&!h(e.payload.extensions))throw new Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${y(e.payload.extensions)}`);break}case"next":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${y(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!h(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${y(e.payload)}`);break}case"error":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${y(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!ae(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break}case"complete":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${y(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);break}default:throw new Error(`Invalid message 'type' property "${e.type}"`)}return e}function X(e,c){return K(typeof e=="string"?JSON.parse(e,c):e)}function T(e,c){return K(e),JSON.stringify(e,c)}function Z(e){let{url:c,connectionParams:x,lazy:g=!0,onNonLazyError:W=console.error,lazyCloseTimeout:P=0,keepAlive:O=0,disablePong:te,connectionAckWaitTimeout:_=0,retryAttempts:z=5,retryWait:re=async function(i){let t=Math.pow(2,i);await new Promise(n=>setTimeout(n,t*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:ne=C,on:u,webSocketImpl:G,generateID:oe=function(){return"xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,i=>{let t=Math.random()*16|0;return(i=="x"?t:t&3|8).toString(16)})},jsonMessageReplacer:N,jsonMessageReviver:ie}=e,k;if(G){if(!pe(G))throw new Error("Invalid WebSocket implementation provided");k=G}else typeof WebSocket<"u"?k=WebSocket:typeof global<"u"?k=global.WebSocket||global.MozWebSocket:typeof window<"u"&&(k=window.WebSocket||window.MozWebSocket);if(!k)throw new Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let E=k,d=(()=>{let r=(()=>{let t={};return{on(n,s){return t[n]=s,()=>{delete t[n]}},emit(n){"id"in n&&t[n.id]?.(n)}}})(),i={connecting:u?.connecting?[u.connecting]:[],opened:u?.opened?[u.opened]:[],connected:u?.connected?[u.connected]:[],ping:u?.ping?[u.ping]:[],pong:u?.pong?[u.pong]:[],message:u?.message?[r.emit,u.message]:[r.emit],closed:u?.closed?[u.closed]:[],error:u?.error?[u.error]:[]};return{onMessage:r.on,on(t,n){let s=i[t];return s.push(n),()=>{let a=s.indexOf(n);a>-1&&s.splice(a,1)}},emit(t,...n){for(let s of[...i[t]])s(...n)}}})();function F(r){let i=[d.on("error",t=>{i.forEach(n=>n()),r(t)}),d.on("closed",t=>{i.forEach(n=>n()),r(t)})];return()=>i.forEach(t=>t())}let S,b=0,$,A=!1,q=0,H=!1;async function Q(){clearTimeout($);let[r,i]=await(S??(S=new Promise((s,a)=>(async()=>{if(A){if(await re(q),!b)return S=void 0,a({code:1e3,reason:"All Subscriptions Gone"});q++}d.emit("connecting",A);let o=new E(typeof c=="function"?await c():c,Y),w,I;function M(){isFinite(O)&&O>0&&(clearTimeout(I),I=setTimeout(()=>{o.readyState===E.OPEN&&(o.send(T({type:m.Ping})),d.emit("ping",!1,void 0))},O))}F(l=>{S=void 0,clearTimeout(w),clearTimeout(I),a(l),l instanceof L&&(o.close(4499,"Terminated"),o.onerror=null,o.onclose=null)}),o.onerror=l=>d.emit("error",l),o.onclose=l=>d.emit("closed",l),o.onopen=async()=>{try{d.emit("opened",o);let l=typeof x=="function"?await x():x;if(o.readyState!==E.OPEN)return;o.send(T(l?{type:m.ConnectionInit,payload:l}:{type:m.ConnectionInit},N)),isFinite(_)&&_>0&&(w=setTimeout(()=>{o.close(f.ConnectionAcknowledgementTimeout,"Connection acknowledgement timeout")},_)),M()}catch(l){d.emit("error",l),o.close(f.InternalClientError,B(l instanceof Error?l.message:String(l),"Internal client error"))}};let R=!1;o.onmessage=({data:l})=>{try{let p=X(l,ie);if(d.emit("message",p),p.type==="ping"||p.type==="pong"){d.emit(p.type,!0,p.payload),p.type==="pong"?M():te||(o.send(T(p.payload?{type:m.Pong,payload:p.payload}:{type:m.Pong},N)),d.emit("pong",!1,p.payload));return}if(R)return;if(p.type!==m.ConnectionAck)throw new Error(`First message cannot be of type ${p.type}`);clearTimeout(w),R=!0,d.emit("connected",o,p.payload,A),A=!1,q=0;let V=new Promise((me,se)=>F(se));V.catch(()=>{}),s([o,V])}catch(p){o.onmessage=null,d.emit("error",p),o.close(f.BadResponse,B(p instanceof Error?p.message:String(p),"Bad response"))}}})())));r.readyState===E.CLOSING&&await i;let t=()=>{},n=new Promise(s=>t=s);return[r,t,new Promise((s,a)=>{let o=F(a);r.readyState!==E.OPEN&&i.catch(a),n.then(()=>{if(o(),!b){let w=()=>r.close(1e3,"Normal Closure");isFinite(P)&&P>0?(clearTimeout($),$=setTimeout(()=>{!b&&r.readyState===E.OPEN&&w()},P)):w()}s()})})]}function U(r){if(C(r)&&(ce(r.code)||[f.InternalServerError,f.InternalClientError,f.BadRequest,f.BadResponse,f.Unauthorized,f.SubprotocolNotAcceptable,f.SubscriberAlreadyExists,f.TooManyInitialisationRequests].includes(r.code)))throw r;if(H)return!1;if(C(r)&&r.code===1e3)return b>0;if(!z||q>=z||!ne(r))throw r;return A=!0}g||(async()=>{for(b++;;)try{let[,,r]=await Q();await r}catch(r){try{if(!U(r))return}catch(i){return W?.(i)}}})();function J(r,i){let t=oe(r),n=!1,s=!1,a=()=>{b--,n=!0};return(async()=>{for(b++;;)try{let[o,w,I]=await Q();if(n)return I.catch(()=>{}),w();let M=d.onMessage(t,R=>{if(!n)switch(R.type){case m.Next:{i.next(R.payload);return}case m.Error:{s=!0,n=!0,i.error(R.payload),a();return}case m.Complete:{n=!0,a();return}}});o.send(T({id:t,type:m.Subscribe,payload:r},N)),a=()=>{!n&&o.readyState===E.OPEN&&o.send(T({id:t,type:m.Complete},N)),b--,n=!0,w()},await I.finally(M);return}catch(o){if(!U(o))return}})().then(()=>{s||i.complete()}).catch(o=>{i.error(o)}),()=>{n||a()}}return{on:d.on,subscribe:J,iterate(r){let i=[],t={done:!1,error:null,resolve:()=>{}},n=J(r,{next(a){i.push(a),t.resolve()},error(a){t.done=!0,t.error=a,t.resolve()},complete(){t.done=!0,t.resolve()}}),s=(async function*(){for(;;){for(i.length||await new Promise(o=>t.resolve=o);i.length;)yield i.shift();if(t.error)throw t.error;if(t.done)return}})();return s.throw=async a=>(t.done||(t.done=!0,t.error=a,t.resolve()),n(),{done:!0,value:void 0}),s.return=async()=>(n(),{done:!0,value:void 0}),s},async dispose(){if(H=!0,clearTimeout($),S){let[r]=await S;r.close(1e3,"Normal Closure")}},terminate(){S&&d.emit("closed",new L)}}}var L=class extends Error{name="TerminatedCloseEvent";message="4499: Terminated";code=4499;reason="Terminated";wasClean=!1};function C(e){return h(e)&&"code"in e&&"reason"in e}function ce(e){return[1e3,1001,1006,1005,1012,1013,1014].includes(e)?!1:e>=1e3&&e<=1999}function pe(e){return typeof e=="function"&&"constructor"in e&&"CLOSED"in e&&"CLOSING"in e&&"CONNECTING"in e&&"OPEN"in e}var v=[`# Run with the play button or Ctrl-Enter.
# The book on the left opens the docs.
#
# These tabs use the data of --demo.
# To send a credential, put under Headers:
# {"Authorization": "Bearer <token>"}

query TopTen {
  leaderboard(id: "arena") {
    standings {
      totalCount
      # Appends u87, who is further down.
      top(first: 10, viewerId: "u87") {
        rank
        score
        isViewer
        user {
          name
          avatarUrl
        }
      }
    }
  }
}
`,`mutation SubmitScore {
  submitScore(input: {
    leaderboardId: "arena"
    userId: "u87"
    score: 250
  }) {
    previousRank
    entry {
      rank
      score
    }
  }
}
`,`# Run this, then submit a score from
# the console in another window.

subscription LiveStandings {
  standings(leaderboardId: "arena") {
    top(first: 3, viewerId: "u87") {
      rank
      score
      user {
        name
      }
    }
  }
}
`,`query RecentlyViewed {
  history(userId: "u87") {
    totalCount
    views(first: 5) {
      nodes {
        itemId
        viewedAt
        item {
          title
        }
      }
    }
  }
}
`];var ee=new URL("/graphql",location.href).href,ue=1e3,de=4403;function D(e){document.getElementById("connection")?.replaceChildren(e)}function le(e){let c=Z({url:ee.replace(/^http/,"ws"),connectionParams:e,retryAttempts:Number.POSITIVE_INFINITY,shouldRetry:g=>!(g instanceof CloseEvent&&g.code===de),retryWait:()=>new Promise(g=>setTimeout(g,ue)),on:{connected:()=>D("")}});return{subscribe:(g,W)=>{let P=c.on("closed",()=>D("The server does not answer. Reconnecting\u2026")),O=c.subscribe(g,W);return()=>{P(),D(""),O()}}}}var{React:ye,ReactDOM:fe,GraphiQL:j}=window;if(j){document.getElementById("editor-styles")?.removeAttribute("media");let e=(c,x)=>{let g=le(x?.headers);return j.createFetcher({url:ee,wsClient:g,enableIncrementalDelivery:!1})(c,x)};fe.createRoot(document.getElementById("graphiql")).render(ye.createElement(j,{fetcher:e,defaultTabs:v.map(c=>({query:c})),shouldPersistHeaders:!1}))}
